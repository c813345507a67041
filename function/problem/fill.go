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
	FillMayHaveMoved = &Problem{
		Code:    "FillMayHaveMoved",
		Finding: "tags can't find this kind, and the kept report has its name only in other namespaces or the other API scope",
		Fix:     fixInManifest,
	}
	FillsTwice = &Problem{
		Code:    "FillsTwice",
		Finding: "the input has several manifests of this kind and name, which may be for different resources",
		Fix:     "Fill the files of one cluster at a time",
	}
	FillNeedsNamespace = &Problem{
		Code:    "FillNeedsNamespace",
		Finding: "its manifest has no namespace, and the kept report has that name in several",
		Fix:     "Write the namespace into the manifest",
	}
)

// InFill words the function's refusal for an MR that has no XR to annotate. It takes the kept report's name, if any, and the matches.
func (p *Problem) InFill(keptName string, arns []string) *Problem {
	if p.Cause != CauseDoubt || p == NoRegion {
		return p
	}
	reworded, inReport := *p, "the kept report has "+Quote(keptName)+" for it, "
	switch reworded.Fix = fixInManifest; p.Code {
	case CodeImportIsGone:
		reworded.Finding = inReport + "which was deleted, or is not in this account and region"
	case CodeImportIsNotOurs:
		reworded.Finding = inReport + "but its tags are on " + listARNs(arns)
	}
	return &reworded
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

// FillIsElsewhere takes the kept report's region and ProviderConfig.
func FillIsElsewhere(region, providerConfig string) *Problem {
	return &Problem{
		Code: "FillIsElsewhere",
		Finding: fmt.Sprintf(
			"the kept report has it in the region %s, with the ProviderConfig %s",
			Quote(region),
			Quote(providerConfig),
		),
		Fix: "Correct the manifest, if that is a slip. " + fixInManifest,
	}
}

// FillNeedsAccount is for a ProviderConfig that may be of any account.
func FillNeedsAccount(providerConfig string) *Problem {
	return &Problem{
		Code:    "FillNeedsAccount",
		Finding: "nothing shows which account its ProviderConfig " + Quote(providerConfig) + " is for",
		Fix:     "Give that ProviderConfig's manifest too. If it holds only keys, name it under accounts in --input",
	}
}
