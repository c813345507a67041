package problem

// A Reason is one of the Recoverable condition's.
type Reason string

// The reasons. Only the first means true.
const (
	ReasonRecoverable         Reason = "Recoverable"
	ReasonInvalidInput        Reason = "InvalidInput"
	ReasonRefused             Reason = "Refused"
	ReasonScopeChanged        Reason = "ScopeChanged"
	ReasonHeld                Reason = "Held"
	ReasonImportWouldHarm     Reason = "ImportWouldHarm"
	ReasonWaiverInPlace       Reason = "WaiverInPlace"
	ReasonNoResources         Reason = "NoResources"
	ReasonUnsupported         Reason = "Unsupported"
	ReasonNoAccount           Reason = "NoAccount"
	ReasonUnknownKind         Reason = "UnknownKind"
	ReasonExcluded            Reason = "Excluded"
	ReasonUnstableName        Reason = "UnstableName"
	ReasonNoOwner             Reason = "NoOwner"
	ReasonNoScope             Reason = "NoScope"
	ReasonIllegalName         Reason = "IllegalName"
	ReasonCreateOnlyTags      Reason = "CreateOnlyTags"
	ReasonNoCarrier           Reason = "NoCarrier"
	ReasonNoRoom              Reason = "NoRoom"
	ReasonLateCarrier         Reason = "LateCarrier"
	ReasonFilterMismatch      Reason = "FilterMismatch"
	ReasonRebuildWouldFail    Reason = "RebuildWouldFail"
	ReasonChildNotRecoverable Reason = "ChildNotRecoverable"
	ReasonRehearsalFailed     Reason = "RehearsalFailed"
	ReasonNotRehearsed        Reason = "NotRehearsed"
	ReasonTagsNotSynced       Reason = "TagsNotSynced"
	ReasonCreating            Reason = "Creating"
)

// Reasons has what needs a person before what may pass by itself. The condition takes the first that applies.
var Reasons = []Reason{
	ReasonInvalidInput,
	ReasonRefused,
	ReasonScopeChanged,
	ReasonHeld,
	ReasonNoResources,
	ReasonUnsupported,
	ReasonNoAccount,
	ReasonUnknownKind,
	ReasonExcluded,
	ReasonUnstableName,
	ReasonNoOwner,
	ReasonNoScope,
	ReasonIllegalName,
	ReasonCreateOnlyTags,
	ReasonNoCarrier,
	ReasonNoRoom,
	ReasonLateCarrier,
	ReasonFilterMismatch,
	ReasonRebuildWouldFail,
	ReasonImportWouldHarm,
	ReasonChildNotRecoverable,
	ReasonRehearsalFailed,
	ReasonTagsNotSynced,
	ReasonCreating,
	ReasonWaiverInPlace,
	ReasonNotRehearsed,
	ReasonRecoverable,
}
