package problem

import (
	"fmt"

	"function-aws-importer/function/state/stored"
)

// These are the doubts of the fill command. Its MRs have no XR, so every way out is in the manifest.

const fixInManifest = "If the resource exists, write its id into the annotation " + stored.AnnotationExternalName +
	". If it is new, annotate the MR with " + stored.AnnotationSkip + `: "true"`

// The doubts whose words are always the same.
var (
	FillCannotLook = &Problem{
		Code:    "FillCannotLook",
		Finding: "tags can't be relied on to find this kind, so nothing shows whether it exists",
		Fix:     "Give a report of the audit with --from. " + fixInManifest,
	}
	FillNeedsName = &Problem{
		Code:    "FillNeedsName",
		Finding: "it has no metadata.name, by which alone it could be found",
		Fix:     "Give it the name that it had",
	}
	FillNeedsNamespace = &Problem{
		Code:    "FillNeedsNamespace",
		Finding: "its manifest has no namespace, and the kept report has that name in several",
		Fix:     "Write the namespace into the manifest",
	}
)

// InFill takes the function's refusal, whose own fix may be an annotation on an XR.
func InFill(refusal *Problem) *Problem {
	if refusal.Cause != CauseDoubt || refusal == NoRegion {
		return refusal
	}
	return &Problem{Code: refusal.Code, Finding: refusal.Finding, Fix: fixInManifest}
}

// FillFindsComposed is for a match that has an owner tag.
func FillFindsComposed(arn, owner string) *Problem {
	return &Problem{
		Code:    "FillFindsComposed",
		Finding: fmt.Sprintf("its match %s belongs to the XR %s", Quote(arn), Quote(owner)),
		Fix:     fixInManifest,
	}
}

// FillsTwo takes the other MR.
func FillsTwo(arn, other string) *Problem {
	return &Problem{
		Code:    "FillsTwo",
		Finding: fmt.Sprintf("its match %s is also that of %s", Quote(arn), Quote(other)),
		Fix:     fixInManifest,
	}
}

// FillDisagrees takes the two external names.
func FillDisagrees(inReport, onAWS string) *Problem {
	return &Problem{
		Code:    "FillDisagrees",
		Finding: fmt.Sprintf("the kept report has %s for it, but its tags are on %s", Quote(inReport), Quote(onAWS)),
		Fix:     "Write the right one into the annotation " + stored.AnnotationExternalName,
	}
}
