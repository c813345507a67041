package problem

import (
	"fmt"

	"function-aws-importer/function/state/stored"
)

// These problems say why an MR is held. The condition shows them on the claim too, so those
// that have a value from AWS, or the provider's words, come in a second form for the XR's event.

const maxFieldsShown = 10

var remedyAccept = Remedy{When: "To accept that", Annotation: stored.AnnotationAccept}

// The holds whose words are always the same.
var (
	BeingObserved = &Problem{
		Code:    "BeingObserved",
		Finding: "the provider has yet to report what AWS has",
		Fix:     "Wait; if it lasts, see the MR's Synced condition",
	}
	HeldInDoubt = &Problem{
		Code:    "HeldInDoubt",
		Finding: "nothing has shown yet whether it is new or exists on AWS",
		Fix:     "See the XR's event NotImported",
	}
	HeldByEarlierRun = &Problem{
		Code:    "HeldByEarlierRun",
		Finding: "an earlier run of this step, in the same pipeline, holds it",
		Fix:     "If it lasts, see the XR's event Held",
	}
	NotOnAWS = &Problem{
		Code:    "NotOnAWS",
		Finding: "the provider can't find it on AWS, and onNotFound is Fail",
		Fix:     "If it should exist, check its name, region and ProviderConfig",
		Remedy:  remedyCreateUnderFail,
	}
	ObservedIsAnothers = &Problem{
		Code:    "ObservedIsAnothers",
		Finding: "the provider has found it, but its tags give it to another scope or namespace",
		Fix: "If this control plane takes over from that scope, set formerScope. " +
			"If it is another's, let this one only observe, or give it another name and delete the held MR, which leaves AWS as it is",
	}
	ReleasedToBeCreated = &Problem{
		Code:    "ReleasedToBeCreated",
		Finding: "the provider can't find it on AWS, and will create it",
		Fix:     "If it should have existed, check its name, region and ProviderConfig",
	}
	// BeingReleased is the condition's risk until the release shows in the MR.
	BeingReleased = risk(
		"BeingReleased",
		ReasonCreating,
		"it is being released from its hold",
		"Wait; if it lasts, the MR was restored from a backup while it was held: remove its managementPolicies and the annotation "+
			stored.AnnotationHeld,
	)
)

// HeldMessage is the message of the condition, and of the event.
func HeldMessage(held *Findings, xr Target) string {
	return fmt.Sprintf(
		"Holding %s, which the provider may neither create nor change. %s",
		CountResources(held.Count()),
		held.WithCommands(xr),
	)
}

// NotObservedBecause is BeingObserved for the event, with the message of the MR's Synced condition.
func NotObservedBecause(synced string) *Problem {
	return &Problem{
		Code:    "NotObservedBecause",
		Finding: "the provider has yet to report what AWS has, and says " + Quote(synced),
		Fix:     "The hold ends by itself once that is mended",
	}
}

// ObservedIsAnothersWith is ObservedIsAnothers for the event.
func ObservedIsAnothersWith(scope, owner string) *Problem {
	p := *ObservedIsAnothers
	p.Code, p.Finding = "ObservedIsAnothersWith", fmt.Sprintf(
		"%s: it has the scope %s and the owner %s",
		p.Finding,
		Quote(scope),
		Quote(owner),
	)
	return &p
}

// AwaitsOutgoingMR is for a resource whose MR can't be composed anew until the old one of that name is gone.
func AwaitsOutgoingMR(mr string) *Problem {
	return &Problem{
		Code:    "AwaitsOutgoingMR",
		Finding: "the MR " + Quote(mr) + " is being deleted, and is held so that it deletes nothing on AWS",
		Fix:     "Wait for the new MR; if that lasts, see the old one's finalizers",
	}
}

// OutgoingMRNoLongerDeletes is AwaitsOutgoingMR for the event, where the old MR was to delete its own resource.
func OutgoingMRNoLongerDeletes(mr, externalName string) *Problem {
	return &Problem{
		Code:    "OutgoingMRNoLongerDeletes",
		Finding: AwaitsOutgoingMR(mr).Finding + ", so its former resource " + Quote(externalName) + " may stay too",
		Fix:     "If that resource is no longer needed, delete it by hand",
	}
}

// AwaitsSiblings is for a list that the Composition may be filling in.
func AwaitsSiblings(field string) *Problem {
	return &Problem{
		Code: "AwaitsSiblings",
		Finding: "the Composition leaves " + Quote(field) +
			" empty so far, and on AWS it has a sibling on which the provider has yet to report",
		Fix: "It is released after that sibling",
	}
}

// A Change is what the provider would do to one field. Live and Wanted are JSON, or empty if they may be secret.
type Change struct {
	Field  string `json:"field"`
	Live   string `json:"aws,omitempty"`
	Wanted string `json:"wanted,omitempty"`
}

func (c Change) String() string {
	if c.Wanted == "" {
		return Quote(c.Field) + " (its values may be secret)"
	}
	return fmt.Sprintf("%s (AWS has %s, and the Composition wants %s)", Quote(c.Field), clip(c.Live), clip(c.Wanted))
}

// Differs names the fields in which the Composition differs from AWS.
func Differs(changes []Change) *Problem {
	var fields []string
	for _, change := range changes {
		fields = append(fields, change.Field)
	}
	return &Problem{
		Code:    "Differs",
		Finding: "the import would change " + List(fields, maxFieldsShown, Quote),
		Fix:     "The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has",
		Remedy:  remedyAccept,
	}
}

// DiffersInValues is Differs for the event.
func DiffersInValues(changes []Change) *Problem {
	var parts []string
	for _, change := range changes {
		parts = append(parts, change.String())
	}
	return &Problem{
		Code:    "DiffersInValues",
		Finding: "the import would change " + List(parts, maxFieldsShown, func(part string) string { return part }),
		Fix:     "To leave AWS as it is, give the Composition or the XR the values that AWS has",
		Remedy:  remedyAccept,
	}
}

// SecretMissing is for a password that is not back yet. The Secret is its namespace and name, and the key may be empty.
func SecretMissing(secret, key string) *Problem {
	missing := "the Secret " + Quote(secret)
	if key != "" {
		missing = "the key " + Quote(key) + " of " + missing
	}
	return &Problem{
		Code:    "SecretMissing",
		Finding: missing + " is missing, and AWS would not give its value back",
		Fix:     "Restore the Secret, and the hold ends by itself",
		Remedy:  Remedy{When: "To have a new value replace the one on AWS", Annotation: stored.AnnotationAccept},
	}
}

// SecretsUnchecked is the warning of an import that has Secrets, on a Crossplane that can't be asked for one.
func SecretsUnchecked(secrets []string) *Problem {
	return &Problem{
		Code:    "SecretsUnchecked",
		Finding: "this Crossplane can't say whether " + List(secrets, maxKeysShown, Quote) + " was restored",
		Fix:     "If it was not, put the old value back: a password that the provider generates now is not the one that AWS has",
	}
}

// RestoreSecretsFirst is a sentence of the true condition.
func RestoreSecretsFirst(secrets []string) string {
	return "Back up these Secrets, and restore them before the XR: " + List(secrets, len(secrets), Quote) + "."
}

// ImportWouldHarm takes the catalog's words.
func ImportWouldHarm(effect, fix string) *Problem {
	return risk("ImportWouldHarm", ReasonImportWouldHarm, "after an import, "+effect, fix)
}

// WithAccept returns the problem as the cause of a hold that accept ends.
func (p *Problem) WithAccept() *Problem {
	held := *p
	held.Remedy = remedyAccept
	return &held
}
