package problem

import (
	"fmt"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// These problems come from the account, holder and liveness checks.

// WrongAccount is for a lookup that would be made where the MR doesn't live.
func WrongAccount(providerConfig, theirs, ours string) *Problem {
	return &Problem{
		Code: CodeWrongAccount,
		Finding: fmt.Sprintf("its ProviderConfig %s is for the account %s, but the lookup's credentials are for %s",
			Quote(providerConfig), clip(theirs), clip(ours)),
		Fix:      "Set lookupRole to a role that the function can assume there, or give the ProviderConfig an entry in accounts",
		AuditFix: "Give the audit --lookup-role or --input, as the function must have too",
		Reason:   ReasonNoAccount,
	}
}

// HeldByAnotherMR is for a match that an MR outside this XR manages.
func HeldByAnotherMR(externalName, mr, xr string) *Problem {
	of, handOver := "with no XR", "make that MR keep its resource and then delete it"
	if xr != "" {
		// That XR would compose the MR again, and take the resource back. Deleting it deletes its other MRs too.
		of, handOver = "of the XR "+Quote(xr), "make that MR and its siblings keep their resources, and then delete its XR"
	}
	return &Problem{
		Code:    "HeldByAnotherMR",
		Finding: fmt.Sprintf("it matches %s, which the MR %s %s manages", Quote(externalName), Quote(mr), of),
		Fix: "To take it over, " + handOver +
			". To have a resource of its own, list that name in " + fixIgnore,
	}
}

// BeingDeletedByAnotherMR is for a match whose MR is terminating and will take it along.
func BeingDeletedByAnotherMR(externalName string, mr object.Ref) *Problem {
	return &Problem{
		Code:    "BeingDeletedByAnotherMR",
		Finding: fmt.Sprintf("it matches %s, which the terminating MR %s is deleting", Quote(externalName), Quote(mr.Name)),
		Fix:     "To have a new one, wait until that MR is gone",
		Remedy:  remedyKeep(mr),
	}
}

// PausedMRWouldDelete is for a match that a paused MR takes along once it is resumed and removed.
func PausedMRWouldDelete(externalName string, mr object.Ref) *Problem {
	return &Problem{
		Code:    "PausedMRWouldDelete",
		Finding: fmt.Sprintf("it matches %s, which the paused MR %s has, and would delete", Quote(externalName), Quote(mr.Name)),
		Fix:     "To have a resource of its own, list that name in " + fixIgnore,
		Remedy:  remedyKeep(mr),
	}
}

// NameIsTaken is for a name that the function would give, and that an MR of another XR has.
func NameIsTaken(name, xr string) *Problem {
	return &Problem{
		Code:    "NameIsTaken",
		Finding: fmt.Sprintf("it would get the name %s, which an MR of the XR %s has", Quote(name), Quote(xr)),
		Fix:     "To take that resource over, make that MR and its siblings keep their resources, and then delete its XR",
		Remedy:  Remedy{When: "To have a resource of its own", Annotation: stored.AnnotationIgnore, Item: name},
	}
}

// LivenessUnknown is for a match that may have been deleted, where a retry may tell.
func LivenessUnknown(externalName, permission string) *Problem {
	return &Problem{
		Code: "LivenessUnknown",
		Finding: fmt.Sprintf(
			"it matches %s, but %s gave no usable answer on whether that still exists",
			Quote(externalName),
			permission,
		),
		Fix:     "Wait, since it is tried again. If it lasts, check the function's network path to that service, or leave liveness out of --checks",
		Cause:   CauseUnchecked,
		Passing: true,
	}
}

// HeldByPausedMR is a warning about an import.
func HeldByPausedMR(externalName, mr string) *Problem {
	return &Problem{
		Code:    "HeldByPausedMR",
		Finding: fmt.Sprintf("it has imported %s, which the paused MR %s has too", Quote(externalName), Quote(mr)),
		Fix:     "Make that MR keep its resource, and delete it before it is resumed",
	}
}

// WasDeleted is the refusal under onNotFound: Fail.
func WasDeleted(externalName string) *Problem {
	return &Problem{
		Code:    "WasDeleted",
		Remedy:  remedyReplace,
		Finding: fmt.Sprintf("its match %s was deleted on AWS, and onNotFound is Fail", Quote(externalName)),
	}
}

// AwaitsDeletion is a warning, and a refusal under onNotFound: Fail. The rescue is a command.
func AwaitsDeletion(externalName, rescue string, refused bool) *Problem {
	p := &Problem{
		Code: "AwaitsDeletion",
		Finding: fmt.Sprintf(
			"its match %s was deleted on AWS, and can be rescued until its waiting period ends",
			Quote(externalName),
		),
		Fix: fmt.Sprintf("To rescue it, run '%s', and give the MR that external name", rescue),
	}
	if refused {
		p.Fix, p.Remedy = "To rescue it, run '"+rescue+"'", remedyReplace
	}
	return p
}

// NotChecked explains a match whose liveness is unknown.
func NotChecked(permission string, failure aws.Failure) *Problem {
	p := &Problem{
		Code:    "NotChecked",
		Finding: "it was not checked that it still exists",
		Fix:     "Allow " + permission + " for that check",
	}
	if failure != aws.Denial {
		p.Finding, p.Fix = p.Finding+", as AWS gave no usable answer", "That check uses "+permission
	}
	p.Passing = failure == aws.Passing
	return p
}

// Replaced warns that the provider has made a new AWS resource for an MR.
func Replaced(old, current string) *Problem {
	return &Problem{
		Code:    "Replaced",
		Finding: fmt.Sprintf("the provider has replaced %s with %s", Quote(old), Quote(current)),
		Fix:     "If that was not meant, find out what deleted the old one",
	}
}

// StillRefersTo warns of a sibling whose reference was resolved before the replacement.
func StillRefersTo(old, current string) *Problem {
	return &Problem{
		Code:    "StillRefersTo",
		Finding: fmt.Sprintf("its forProvider still holds %s, which was replaced with %s", Quote(old), Quote(current)),
		Fix:     "Remove that value from the MR so that its reference is resolved again, or set the reference's policy.resolve: Always",
	}
}
