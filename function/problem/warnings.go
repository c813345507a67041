package problem

import (
	"function-aws-importer/function/state/stored"
)

// fixUndo is needed because the provider may have made the duplicate by the time that the warning is read.
const fixUndo = ", then delete the new MR and whatever it has created"

// Warnings about a resource that is let through as new.
var (
	CarrierWaiting = &Problem{
		Code:    "CarrierWaiting",
		Finding: "its name may be recorded on a sibling that has no region yet",
		Fix:     "Give that sibling its region",
		Remedy:  remedyCreate,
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
