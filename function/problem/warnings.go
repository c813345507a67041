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
	AwaitsParent = &Problem{
		Code:    "AwaitsParent",
		Finding: "its name is unique only within its parent, and another resource has that name",
		Fix:     "Wait for its spec to name the parent; if that lasts, see the MR's Synced condition",
	}
	// NameLost is also the condition's risk.
	NameLost = &Problem{
		Code:    "NameLost",
		Finding: "the provider once created it, but its external name was not saved, and creating it again has failed",
		Fix:     "Find its id on AWS, and " + fixImport + needsOverrides,
		Reason:  ReasonCreating,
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

// CarrierKindMissing is the warning for carrier: SSMParameter in a cluster with no such kind.
const CarrierKindMissing = "No carrier was added, because the cluster has no kind Parameter of provider-aws-ssm. " +
	"Install that provider and activate the kind, or set carrier: None."

// UnlessParentDiffers is for a namesake that only a hold could wait for. It takes the field that names the parent.
func (p *Problem) UnlessParentDiffers(field string) *Problem {
	unsure := *p
	unsure.Fix = "If it is in another parent, give " + field + " a value in the Composition, or set onImport: Observe. " + p.Fix
	return &unsure
}

// CommunityMRStillRuns is the warning for an import from an MR that Crossplane will leave as it is.
func CommunityMRStillRuns(name string) *Problem {
	return &Problem{
		Code:    "CommunityMRStillRuns",
		Finding: "the community provider's MR " + Quote(name) + " still manages it too",
		Fix:     "Delete that MR, which keeps its resource",
	}
}
