package problem

import (
	"fmt"
	"slices"

	"function-aws-importer/function/state/object"
)

// Risks are why a resource would not come back after a rebuild.
var (
	RefusedNow = risk("RefusedNow", ReasonRefused, "the function has refused to go on",
		"The XR's Synced condition says why, and the way out")
	Creating = risk("Creating", ReasonCreating, "no external name yet",
		"Wait; if it lasts, see the MR's Synced condition, and that its managementPolicies allow LateInitialize")
	NotObserved = risk(
		"NotObserved",
		ReasonCreating,
		"the provider has not reported on it yet",
		"Wait; if it lasts, see the MR's Synced condition",
	)
	NotSynced = risk("NotSynced", ReasonTagsNotSynced, "the tags that would find it are not in status.atProvider yet",
		"Wait; if it lasts, the provider's updates are failing or not allowed: "+
			"see the Synced condition and managementPolicies")
	RecordNotSynced = risk("RecordNotSynced", ReasonTagsNotSynced,
		"its record is not in the status.atProvider of the sibling that carries it yet", NotSynced.Fix)
	SeveralAccounts = risk(
		"SeveralAccounts",
		ReasonNoAccount,
		"the XR's resources are in several accounts, and a rebuild would look in one",
		"Set lookupRole, or give each ProviderConfig an entry in accounts",
	)
	UnknownKind = risk("UnknownKind", ReasonUnknownKind, "its kind is newer than the function's catalog",
		"Upgrade the function, or check it with the audit command")
	Unsupported = risk(
		"Unsupported",
		ReasonUnsupported,
		"it is an MR of the community provider-aws, which the function doesn't handle",
		"Move it to provider-upjet-aws; until then, keep its external name in the Composition",
	)
	Skipped = risk("Skipped",
		ReasonExcluded,
		"it has the skip annotation",
		"Remove that annotation, or have the Composition set its external name",
	)
	SkippedEcho = risk("SkippedEcho", ReasonExcluded,
		"it has the skip annotation, and the Composition may only be copying the external name that its creation gave it",
		"Remove that annotation",
	)
	Ignored = risk("Ignored", ReasonExcluded, "it is listed in "+fixIgnore, "Take it off the list")

	VolatileName = risk("VolatileName", ReasonUnstableName, "its external name is made from the XR's UID or generated name",
		"Make it from a field that stays the same, or leave it to the function")
	VolatileSpecName = risk(
		"VolatileSpecName",
		ReasonUnstableName,
		"its forProvider name or identifier is made from the XR's UID or generated name",
		"Make it from a field that stays the same",
	)
	VolatileKey = risk(
		"VolatileKey",
		ReasonUnstableName,
		"its key in the Composition is made from the XR's UID or generated name",
		"Give it a key that stays the same",
	)
	SharedName = risk("SharedName", ReasonUnstableName, "a sibling has the same external name, and only one could import it",
		"Remove one of them from the Composition")
	Renamed = risk("Renamed", ReasonUnstableName, "the Composition's metadata.name is not the name that it has",
		"For this XR, "+fixKeepImport+". For all, make them agree")
	NameContradictsARN = risk("NameContradictsARN", ReasonUnstableName, "its external name is not the one in its ARN",
		"Set the annotation to the id that the ARN gives")
	PinnedToLabel = risk(
		"PinnedToLabel",
		ReasonUnstableName,
		"the Composition sets another external name than the id that AWS assigned",
		"Remove that annotation from the Composition",
	)

	NoOwner = risk("NoOwner", ReasonNoOwner, "only its XR's identity can find it, and this XR has none that outlasts it",
		"For this XR, "+fixKeepImport+
			". For all, set ownerPath to a field of the XR's spec that is unique and stays the same")
	NoScope = risk("NoScope", ReasonNoScope, "only its XR's identity can find it, and that needs a scope",
		"Set scope in the Input, or IMPORTER_SCOPE")

	IllegalName    = risk("IllegalName", ReasonIllegalName, "its external name doesn't fit in a tag", fixUseARN)
	CreateOnlyTags = risk(
		"CreateOnlyTags",
		ReasonCreateOnlyTags,
		"its tags can't change after creation, and some are missing",
		fixUseARN,
	)
	NoRoom    = risk("NoRoom", ReasonNoRoom, "there is no room for its tags", "Remove some of its tags, and keep them a map")
	NoCarrier = risk("NoCarrier", ReasonNoCarrier, "tags can't find it, and no sibling can carry its name",
		"For this XR, "+fixKeepImport+
			". For all, set "+fixCarrier+", or compose it beside a taggable resource that may be updated")
	CarrierOfOtherConfig = risk("CarrierOfOtherConfig", ReasonLateCarrier,
		"its record is on a sibling with another ProviderConfig, where a rebuild wouldn't look before that sibling is desired",
		"Set "+fixCarrier+", or compose a taggable resource with its own ProviderConfig")
	CarriersFull = risk("CarriersFull", ReasonNoRoom, "its siblings have no room for its record",
		"Remove some of their tags, shorten a very long key, set "+fixCarrier+", or split the XR")

	// RebuildWouldFail is for a failure of a simulated rebuild that no other risk explains.
	RebuildWouldFail = risk("RebuildWouldFail", ReasonRebuildWouldFail,
		"a rebuild from the tags that it is to have would not bring it back", "Run the audit to see why")

	ChildLacksStep = risk("ChildLacksStep",
		ReasonChildNotRecoverable,
		"it is an XR that composes AWS resources or further XRs, and has no Recoverable condition",
		"Add this step to its Composition",
	)
	ChildPending = risk("ChildPending", ReasonCreating, "it is an XR that has not been composed yet", "Wait")
	// ImportPending is for a later stage, whose import a rebuild may refuse.
	ImportPending = risk("ImportPending", ReasonCreating, "the XR's import annotation names it, but it has not been composed yet",
		"Wait. If the key was renamed, correct it in the annotation. If the Composition will never add it, take it out")
)

// ChildAtRisk is for a composed XR whose own condition is not true. What passes by itself keeps its reason.
func ChildAtRisk(reason Reason) *Problem {
	p := risk("ChildAtRisk",
		ReasonChildNotRecoverable,
		"it is an XR whose Recoverable condition says "+Quote(string(reason)),
		"See that condition",
	)
	if slices.Contains([]Reason{ReasonHeld, ReasonCreating, ReasonTagsNotSynced, ReasonNotRehearsed}, reason) {
		p.Reason = reason
	}
	return p
}

// WaiverInPlace is the risk of an annotation that has done its work, and would hide a slip in the next restore.
func WaiverInPlace(annotation string, xr object.Ref) *Problem {
	p := risk("WaiverInPlace", ReasonWaiverInPlace,
		"its annotation "+annotation+" has done its work, and would let the next restore through unchecked",
		"Remove it, also from its claim and from Git")
	p.Remedy = Remedy{When: "To remove it from the XR", Command: kubectl("annotate", xr, annotation+"-")}
	return p
}

// CarrierInOtherRegion is the risk of a record that a rebuild finds only if its carrier is desired in time.
func CarrierInOtherRegion(region string) *Problem {
	return risk("CarrierInOtherRegion", ReasonLateCarrier,
		"its record is on a sibling in "+clip(region)+", where a rebuild wouldn't look before that sibling is desired",
		"Add "+clip(region)+" to regions, or set "+fixCarrier)
}

// UnstableFilter is the risk of a tag filter whose value a rebuilt XR wouldn't have.
func UnstableFilter(key string) *Problem {
	return risk("UnstableFilter", ReasonFilterMismatch,
		fmt.Sprintf("the value of the tag filter %s would be lost with the XR", Quote(key)),
		"Point its valuePath at a field of the spec that stays the same")
}

// FilterMismatch is the risk of a resource that a tag filter would hide.
func FilterMismatch(key string) *Problem {
	return risk("FilterMismatch", ReasonFilterMismatch,
		fmt.Sprintf("its tag %s on AWS doesn't pass the tag filter", Quote(key)),
		"Set that tag in the Composition, or remove the filter")
}

func risk(code Code, reason Reason, finding, fix string) *Problem {
	return &Problem{Code: code, Finding: finding, Fix: fix, Reason: reason}
}
