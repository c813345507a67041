package problem

import (
	"fmt"

	"function-aws-importer/function/state/stored"
)

// fixUndo is needed because the provider may have made the duplicate by the time that the warning is read.
const fixUndo = ", then delete the new MR and whatever it has created"

// Warnings about a resource that is let through as new.
var (
	CarrierWaiting = &Problem{
		Code:    "CarrierWaiting",
		Finding: "it is new, but its name may be recorded on a sibling that has no region yet",
		Fix:     "If it exists, " + fixImport + needsOverrides + fixUndo + ". Restore under onNotFound: Fail",
	}
	IgnoredButNamed = &Problem{
		Code: "IgnoredButNamed",
		Finding: "its match is ignored, but its name is its id, " +
			"so the provider will adopt that resource if it still exists",
		Fix: "Unless it was deleted, give this one another metadata.name",
	}
	FoundForOtherTenant = &Problem{
		Code:    "FoundForOtherTenant",
		Finding: "it is new, because the only match belongs to a claim in another namespace",
		Fix:     "If the claim has moved, " + fixFormerly + ": <its former " + stored.TagOwner + ">" + needsOverrides + fixUndo,
	}
)

// FoundInOtherScope warns of what may be a mistyped scope.
func FoundInOtherScope(theirs, ours string) *Problem {
	return &Problem{
		Code:    "FoundInOtherScope",
		Finding: fmt.Sprintf("it is new, because its match has the scope %s and ours is %s", Quote(theirs), Quote(ours)),
		Fix:     "If that is another control plane, all is well. If not, correct the scope or set formerScope",
	}
}

// FoundUnderOtherKey warns of what may be a renamed key.
func FoundUnderOtherKey(arn, key string) *Problem {
	return &Problem{
		Code:    "FoundUnderOtherKey",
		Finding: fmt.Sprintf("it is new, though this XR owns %s under the key %s, which nothing desires", clip(arn), Quote(key)),
		Fix: fmt.Sprintf("If the key was renamed, annotate the resource in the Composition with %s: %s",
			stored.AnnotationFormerKey, Quote(key)) + fixUndo,
	}
}

// FoundInOtherAPIScope warns of what may be a move between the provider's cluster-scoped and namespaced kinds.
func FoundInOtherAPIScope(arn, kind string) *Problem {
	return &Problem{
		Code:    "FoundInOtherAPIScope",
		Finding: fmt.Sprintf("it is new, though this XR owns %s as a %s", clip(arn), Quote(kind)),
		Fix: "If it has moved to a namespaced kind, set migrateFrom: {} in the Input" + fixUndo + ". " +
			"For the way back, " + fixImport + needsOverrides,
	}
}

// OtherEndFound warns of a connection whose accepter may have overwritten its tags, or the other way round.
func OtherEndFound(externalName string) *Problem {
	return &Problem{
		Code: "OtherEndFound",
		Finding: fmt.Sprintf(
			"it is new, though it may be the other end of %s, whose tags the two would share",
			Quote(externalName),
		),
		Fix: "If it is, " + fixImport + needsOverrides + fixUndo + ". If that is a partner's connection, all is well",
	}
}
