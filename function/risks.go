package function

import "fmt"

// The reasons of the Recoverable condition.
const (
	reasonRecoverable    = "Recoverable"
	reasonInvalidInput   = "InvalidInput"
	reasonNoResources    = "NoResources"
	reasonNoAccount      = "NoAccount"
	reasonUnknownKind    = "UnknownKind"
	reasonExcluded       = "Excluded"
	reasonUnstableName   = "UnstableName"
	reasonNoOwner        = "NoOwner"
	reasonNoScope        = "NoScope"
	reasonIllegalName    = "IllegalName"
	reasonCreateOnlyTags = "CreateOnlyTags"
	reasonNoCarrier      = "NoCarrier"
	reasonNoRoom         = "NoRoom"
	reasonLateCarrier    = "LateCarrier"
	reasonFilterMismatch = "FilterMismatch"
	reasonTagsNotSynced  = "TagsNotSynced"
	reasonCreating       = "Creating"
)

// reasons has what needs a person before what may pass by itself. The condition takes the first that applies.
var reasons = []string{
	reasonInvalidInput, reasonNoResources, reasonNoAccount, reasonUnknownKind, reasonExcluded, reasonUnstableName, reasonNoOwner, reasonNoScope, reasonIllegalName, reasonCreateOnlyTags,
	reasonNoCarrier, reasonNoRoom, reasonLateCarrier, reasonFilterMismatch, reasonTagsNotSynced, reasonCreating, reasonRecoverable,
}

// A risk is why a resource would not come back.
type risk struct {
	reason string
	problem
}

func newRisk(reason, finding, fix string) *risk {
	return &risk{reason, problem{finding: finding, fix: fix}}
}

var (
	riskCreating = newRisk(reasonCreating, "no external name yet",
		"Wait; if it lasts, see the MR's Synced condition, and that its managementPolicies allow LateInitialize")
	riskNotSynced = newRisk(reasonTagsNotSynced, "the tags that would find it are not in status.atProvider yet",
		"Wait; if it lasts, the provider's updates are failing or not allowed: see the Synced condition and managementPolicies")
	riskRecordNotSynced = newRisk(reasonTagsNotSynced, "its record is not in the status.atProvider of the sibling that carries it yet", riskNotSynced.fix)
	riskUnknownKind     = newRisk(reasonUnknownKind, "its kind is newer than the function's catalog",
		"Upgrade the function, or check it with the audit command")
	riskSkipped = newRisk(reasonExcluded, "it has the skip annotation", "Remove that, or "+fixPin)
	riskIgnored = newRisk(reasonExcluded, "it is listed in "+fixIgnore, "Take it off the list")

	riskVolatileName = newRisk(reasonUnstableName, "its external name is made from the XR's UID or generated name",
		"Make it from a field that stays the same, or leave it to the function")
	riskVolatileKey = newRisk(reasonUnstableName, "its key in the Composition is made from the XR's UID or generated name",
		"Give it a key that stays the same")
	riskSharedName = newRisk(reasonUnstableName, "a sibling has the same external name, and only one could import it",
		"Remove one of them from the Composition")
	riskRenamed = newRisk(reasonUnstableName, "the Composition's metadata.name is not the name that it has",
		"Make them agree, or "+fixPin)
	riskContradiction = newRisk(reasonUnstableName, "its external name is not the one in its ARN",
		"Set the annotation to the id that the ARN gives")

	riskNoOwner = newRisk(reasonNoOwner, "only its XR's identity can find it, and this XR has none that outlasts it",
		"Set ownerPath to a field of the XR's spec that is unique and stays the same")
	riskNoScope = newRisk(reasonNoScope, "only its XR's identity can find it, and that needs a scope",
		"Set scope in the Input, or IMPORTER_SCOPE")

	riskIllegalName = newRisk(reasonIllegalName, "its external name doesn't fit in a tag", fixUseARN)
	riskCreateOnly  = newRisk(reasonCreateOnlyTags, "its tags can't change after creation, and some are missing", fixUseARN)
	riskNoRoom      = newRisk(reasonNoRoom, "there is no room for its tags", "Remove some of its tags, and keep them a map")
	riskNoCarrier   = newRisk(reasonNoCarrier, "tags can't find it, and no sibling can carry its name",
		"Compose it beside a taggable resource that may be updated, or "+fixPin)
	riskCarriersFull = newRisk(reasonNoRoom, "its siblings have no room for its record",
		"Remove some of their tags, or split the XR")
	riskLateCarrier = newRisk(reasonLateCarrier, "its name is on a sibling that was created well after it",
		"If the Composition adds that sibling in a later stage, compose a taggable resource first or "+fixPin)
)

func riskUnstableFilter(key string) *risk {
	return newRisk(reasonFilterMismatch, fmt.Sprintf("the value of the tag filter %s would be lost with the XR", quote(key)),
		"Point its valuePath at a field of the spec that stays the same")
}

func riskFilterMismatch(key string) *risk {
	return newRisk(reasonFilterMismatch, fmt.Sprintf("its tag %s on AWS doesn't pass the tag filter", quote(key)),
		"Set that tag in the Composition, or remove the filter")
}
