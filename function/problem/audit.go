package problem

import (
	"cmp"
	"fmt"

	"function-aws-importer/function/state/stored"
)

// FixAddStep replaces any other fix for an MR that the function has never tagged.
const FixAddStep = "Its spec has none of the function's tags: add the step to its Composition, and audit again"

// FixInForecast is for a failure that a forecast can't explain. The step is taken to be installed, so FixAddStep won't do.
const FixInForecast = "Check its tags against the Input's tagFilters, and that no other XR has its owner"

const fixSeeCondition = "See the XR's Recoverable condition"

// The audit's explanations of its verdicts.
var (
	NeedsXR = &Problem{
		Code:    "NeedsXR",
		Finding: "the lookup depends on its XR, which is not in the input",
		Fix:     "Give the audit the XRs too, or no file, so that it reads the cluster",
		Cause:   CauseSetup,
	}
	NotComposed = &Problem{
		Code:    "NotComposed",
		Finding: "no XR composes it, and nothing shows that its applied manifest has its external name",
		Fix:     "Run 'function-aws-importer fill' on its manifest, and keep the result in Git",
	}
	OtherEndpoint = &Problem{
		Code:    "OtherEndpoint",
		Finding: "its ProviderConfig has an endpoint of its own, and the function looks only at AWS",
		Fix:     "Give it a fixed name or an external name, and the annotation " + stored.AnnotationSkip + `: "true"`,
	}
	NotAPipeline = &Problem{
		Code:    "NotAPipeline",
		Finding: "its Composition is no pipeline, so it can take no step",
		Fix:     "Convert it first, with 'crossplane beta convert pipeline-composition' of Crossplane's 1.x command line",
	}
	Trimmed = &Problem{
		Code:    "Trimmed",
		Finding: "its manifest lacks the ownerReferences and generateName that show whether its name would change",
		Fix:     "Give what kubectl get prints, without kubectl neat or the like",
	}
	NoStep = &Problem{
		Code:    "NoStep",
		Finding: "its Composition lacks the step",
		Fix:     "Add the step. To see first what that would save, run audit --forecast",
	}
	TwoManagers = &Problem{
		Code:    "TwoManagers",
		Finding: "another MR manages the same AWS resource, and only one could import it",
		Fix:     "Make one of them keep its resource and delete it, or let it only observe",
	}
	MRsNotInInput = &Problem{
		Code:    "MRsNotInInput",
		Finding: "its MRs are not in the input",
		Fix:     "If the input is a file, give none, so that the audit reads the cluster. Otherwise see the XR's Synced condition",
	}
	NotInTheMainAccount = &Problem{
		Code:    "NotInTheMainAccount",
		Finding: "it is in another account than most MRs, and one set of credentials would look for all",
		Fix:     SeveralAccounts.Fix,
	}
	Terminating = &Problem{
		Code:    "Terminating",
		Finding: "it is being deleted, so it says nothing of what a rebuild would compose",
		Fix:     "Audit again once it is gone; if it is stuck, see its Synced condition",
	}
	NotCreated = &Problem{
		Code:    "NotCreated",
		Finding: "it has no external name yet",
		Fix:     "Audit again once the provider has created it",
	}
	HeldAsMissing = &Problem{
		Code:    "HeldAsMissing",
		Finding: "it is held, because the provider can't find its resource",
		Fix:     "Follow the XR's Recoverable condition, and audit again",
	}
	StuckUnnamed = &Problem{
		Code:    "StuckUnnamed",
		Finding: "it has no external name",
		Fix:     "Give it the name of what it leaked, if anything, then remove " + stored.AnnotationCreatePending,
	}
	NeverCreates = &Problem{
		Code:    "NeverCreates",
		Finding: "nothing matches, but it may not create anything",
		Fix:     "See that its Composition sets " + stored.AnnotationExternalName,
	}
	UnknownKindNotFound = &Problem{
		Code:    "UnknownKindNotFound",
		Finding: "nothing matches, and " + UnknownKind.Finding,
		Fix:     "Upgrade the function",
	}
	OnlyForeignMatch = &Problem{
		Code:    "OnlyForeignMatch",
		Finding: "its only match has another scope or namespace",
		Fix:     fixAuditScope,
	}
	OnlyDeletedMatch = &Problem{
		Code:    "OnlyDeletedMatch",
		Finding: "its only match was deleted on AWS",
		Fix:     "Audit again once the provider has replaced it and AWS lists the new one",
	}
	TagsOfOtherEnd = &Problem{
		Code:    "TagsOfOtherEnd",
		Finding: "nothing on AWS has its tags or its record; the other end of the same resource may have overwritten them",
		Fix:     fixSeeCondition,
	}
	NoOwnerTag = &Problem{
		Code:    "NoOwnerTag",
		Finding: "only its XR's identity can find it, and no sibling has an owner tag that outlasts the XR",
		Fix:     fixSeeCondition + "; with none, add the step to its Composition",
	}
	ComposedAfterTheStep = &Problem{
		Code:    "ComposedAfterTheStep",
		Finding: "the step has run for its XR, but gave it no tags or record",
		Fix:     "Move the step after every step that composes resources or sets their tags",
	}
	NotUpdated = &Problem{
		Code:    "NotUpdated",
		Finding: "the provider would not write its tags to AWS",
		Fix:     "Let its managementPolicies allow Update, and don't leave it paused",
	}
	MayBeInAnotherAccount = &Problem{
		Code:    "MayBeInAnotherAccount",
		Finding: "a ProviderConfig of its XR assumes a role, perhaps in another account than the function's own",
		Fix:     "Set lookupRole, or give each ProviderConfig an entry in accounts",
	}
	NoRecordOnAWS = &Problem{
		Code:    "NoRecordOnAWS",
		Finding: "no sibling on AWS carries a record of its name",
		Fix:     fixSeeCondition + ", and audit its siblings with it",
	}
)

// OnlyWithItsCarrier takes what stopped the search for the record when no carrier was desired, if anything did.
func OnlyWithItsCarrier(obstacle *Problem) *Problem {
	p := &Problem{
		Code:    CodeOnlyWithItsCarrier,
		Finding: "its record is found only if the sibling that carries it is desired as early as it is",
		Fix:     "Give the audit the function's --regions and AWS_REGION. " + fixSeeCondition,
	}
	if obstacle != nil && obstacle != NoRecord {
		p.Finding, p.Fix = p.Finding+"; otherwise "+obstacle.Finding, cmp.Or(obstacle.AuditFix, obstacle.Fix)
	}
	return p
}

// NotInCluster is for an MR whose tags would find it, if the step ran in a rebuild.
func NotInCluster(what string) *Problem {
	return &Problem{
		Code:    "NotInCluster",
		Finding: "its tags would find it, but the cluster doesn't show " + what + ", so the step may not run in a rebuild",
		Fix:     "Apply what is missing, or see that the API server serves its kind, and audit again",
	}
}

// InvalidStep is for a Composition whose Input the function would not take.
func InvalidStep(err error) *Problem {
	return &Problem{
		Code:    "InvalidStep",
		Finding: "the step's Input is invalid: " + err.Error(),
		Fix:     "Correct it in the Composition",
	}
}

// HeldToRevision is for an XR that doesn't follow its Composition.
func HeldToRevision(revision string) *Problem {
	return &Problem{
		Code:    "HeldToRevision",
		Finding: "its XR is held to the Composition's revision " + Quote(revision) + ", which has not run the step",
		Fix:     "Move the XR to a revision that has the step, or let it follow the newest with compositionUpdatePolicy: Automatic",
	}
}

// WouldImport is for a match that is not the MR's resource.
func WouldImport(externalName, route string) *Problem {
	return &Problem{
		Code:    "WouldImport",
		Finding: fmt.Sprintf("a rebuild would import %s, found by %s", Quote(externalName), route),
		Fix: "Make sure that the provider can update this MR's tags, " +
			"and remove the crossplane tags from the other resource",
	}
}

// MatchInOtherAccount takes the account of the MR's own ARN.
func MatchInOtherAccount(account string) *Problem {
	return &Problem{
		Code:    CodeMatchInOtherAccount,
		Finding: "its match is in another account than its own ARN",
		Fix:     fixAccount(account),
	}
}

// NothingHasItsTags takes the account of the MR's own ARN, which may be empty.
func NothingHasItsTags(account string, filtered bool) *Problem {
	p := &Problem{
		Code:    "NothingHasItsTags",
		Finding: "nothing on AWS has its tags",
		Fix:     fixSeeCondition + ". " + fixAccount(account),
	}
	if filtered {
		p.Finding += " and passes the tag filters"
	}
	return p
}

func fixAccount(account string) string {
	return "Check that your credentials, --input and --lookup-role lead to " + cmp.Or(account, "its account")
}
