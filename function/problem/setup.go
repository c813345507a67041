package problem

import (
	"errors"
	"fmt"

	"function-aws-importer/function/aws"
)

// These problems keep a lookup from being made or answered.

// NoRegion is a warning, since a sibling may yet supply the region.
var NoRegion = &Problem{
	Code:    "NoRegion",
	Finding: "it has no region yet, so it was not looked up",
	Fix:     "Set spec.forProvider.region",
	Cause:   CauseSetup,
}

// ParentLost is for a nested XR that has no controller, and no MR whose tags have its owner.
var ParentLost = &Problem{
	Code:    "ParentLost",
	Finding: "its XR is nested but has lost its ownerReferences, so its owner is unknown",
	Fix:     "Restore the parent XR, and let it adopt this one",
	Cause:   CauseSetup,
	Reason:  ReasonNoOwner,
}

// Undecided is a bug: the evidence for a decision was never gathered.
var Undecided = &Problem{
	Code:    "Undecided",
	Finding: "the function reached no decision",
	Fix:     "Please report this bug",
	Cause:   CauseSetup,
}

// LookupFailed takes an error from the tagging package.
func LookupFailed(err error) *Problem {
	cause, fix := causeAndFix(err)
	p := &Problem{Code: "LookupFailed", Finding: "the lookup failed: " + cause, Fix: fix, Cause: CauseAWS}
	switch explained, ok := errors.AsType[*aws.Error](err); {
	case !ok, explained.Kind == aws.Transient, explained.Kind == aws.TooLong:
		p.Passing = true
	case explained.Kind == aws.BadQuery:
		p.Cause = CauseSetup
	}
	return p
}

func causeAndFix(err error) (cause, fix string) {
	if explained, ok := errors.AsType[*aws.Error](err); ok {
		return explained.Cause, explained.Fix
	}
	return err.Error(), ""
}

// EmptyOwnerPath is for an XR that doesn't fill the Input's ownerPath.
func EmptyOwnerPath(path string) *Problem {
	return emptyPath("EmptyOwnerPath", ReasonNoOwner, "ownerPath", path)
}

// EmptyValuePath is for an XR that doesn't fill a tag filter's valuePath.
func EmptyValuePath(path string) *Problem {
	return emptyPath("EmptyValuePath", ReasonFilterMismatch, "valuePath", path)
}

func emptyPath(code Code, reason Reason, field, path string) *Problem {
	return &Problem{
		Code:    code,
		Finding: fmt.Sprintf("the XR has no usable value at %s %s", field, Quote(path)),
		Fix: "Set that field to the value that it had, or for a new XR to a string or number that fits in a tag. " +
			"Or correct the path in the Input",
		Cause:  CauseSetup,
		Reason: reason,
	}
}

// NoAccount is for a ProviderConfig that the Input's accounts leave out.
func NoAccount(providerConfig string) *Problem {
	return &Problem{
		Code:    "NoAccount",
		Finding: fmt.Sprintf("the Input's accounts have no entry for the ProviderConfig %s", Quote(providerConfig)),
		Fix:     "Add one, with only providerConfig for the function's own account, or set lookupRole",
		Cause:   CauseSetup,
		Reason:  ReasonNoAccount,
	}
}

// CredentialNotGiven is for a step credential that the Input names and the step lacks.
func CredentialNotGiven(name string) *Problem {
	return badCredential("CredentialNotGiven", name, "is not given", "Add it under the pipeline step's credentials")
}

// CredentialLacksKey is for a Secret with the wrong key.
func CredentialLacksKey(name string) *Problem {
	return badCredential("CredentialLacksKey", name, "has no key named credentials",
		"Put the provider's INI file under that key of the Secret")
}

// CredentialUnreadable takes an error from aws.ParseKeys.
func CredentialUnreadable(name string, err error) *Problem {
	fault, fix := causeAndFix(err)
	return badCredential("CredentialUnreadable", name, fault, fix)
}

func badCredential(code Code, name, fault, fix string) *Problem {
	return &Problem{
		Code:     code,
		Finding:  fmt.Sprintf("the step credential %s %s", Quote(name), fault),
		Fix:      fix,
		AuditFix: "Give it with --credentials NAME=FILE",
		Cause:    CauseSetup,
		Reason:   ReasonNoAccount,
	}
}

// NoProviderConfig is for one that lookupRole needs and the cluster lacks.
func NoProviderConfig(config string) *Problem {
	return &Problem{
		Code:     "NoProviderConfig",
		Finding:  fmt.Sprintf("%s was not found, so its account is unknown", Quote(config)),
		Fix:      "Create it, correct providerConfigRef, or give it an entry in the Input's accounts",
		AuditFix: "Add it to the input, or give it an entry in the Input's accounts",
		Cause:    CauseSetup,
		Reason:   ReasonNoAccount,
	}
}

// BadProviderConfig is for one whose role is not a role's ARN.
func BadProviderConfig(config string) *Problem {
	return &Problem{
		Code:    "BadProviderConfig",
		Finding: fmt.Sprintf("the last roleARN of %s names no account", Quote(config)),
		Fix:     "Correct it, or give the ProviderConfig an entry in the Input's accounts",
		Cause:   CauseSetup,
		Reason:  ReasonNoAccount,
	}
}
