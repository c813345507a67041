package problem

import (
	"fmt"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// These problems refuse a resource after a lookup has been answered.

// Refusals under onNotFound: Fail.
var (
	NoRecord = &Problem{
		Code:    CodeNoRecord,
		Remedy:  remedyCreateUnderFail,
		Finding: "no sibling carries a record of its name, and onNotFound is Fail",
		Fix:     fixImportIfItExists,
	}
	NotFoundWithoutOwner = &Problem{
		Code:    "NotFoundWithoutOwner",
		Remedy:  remedyCreateUnderFail,
		Finding: "its name is generated, its XR has no identity to find it by, and onNotFound is Fail",
		Fix:     fixImportIfItExists + ". If ownerPath was set before, set it again",
	}
)

// NotFound is the plain refusal under onNotFound: Fail.
func NotFound(region string) *Problem {
	return &Problem{
		Code:    CodeNotFound,
		Remedy:  remedyCreateUnderFail,
		Finding: fmt.Sprintf("nothing in %s matches, and onNotFound is Fail", region),
		Fix:     fixImportIfItExists + ". If many are missing, check the scope, the account and tagFilters",
	}
}

// WouldTakeOver is for another's resource that the provider would take with no import.
func WouldTakeOver(arn string) *Problem {
	return &Problem{
		Code: "WouldTakeOver",
		Finding: fmt.Sprintf("its name is its id, so the provider would take over %s, "+
			"which belongs to another namespace or scope", clip(arn)),
		Fix: "If it has moved here from another namespace, " + fixFormerly + ": <its " + stored.TagOwner + ">" + needsOverrides +
			". If it is a former scope's, set formerScope. If it is another's, give this one another metadata.name",
	}
}

// ScopeNotSet is for a scoped match on a control plane with no scope.
func ScopeNotSet(scope string) *Problem {
	return &Problem{
		Code:    "ScopeNotSet",
		Finding: fmt.Sprintf("its match has the scope %s, and this control plane has none", Quote(scope)),
		Fix: fmt.Sprintf("If this is that control plane, set scope: %[1]s in the Input, or IMPORTER_SCOPE. "+
			"If not, set a scope of its own, and add %[1]s to otherScopes", Quote(scope)),
		AuditFix: fixAuditScope,
	}
}

// Unscoped is for matches that have an owner and no scope. The item is what would import the only match, or is empty.
func Unscoped(arns []string, importItem string) *Problem {
	return &Problem{
		Code:    "Unscoped",
		Finding: listARNs(arns) + " has an owner but no scope, so it may be another live cluster's",
		Fix: "If it is yours, " + fixImport + needsOverrides + ". If it is another cluster's or deleted, list it in " + fixIgnore +
			". For all XRs, set onUnscoped: Import or Ignore. Set a scope to be spared this next time",
		Remedy: remedyImport("If it is yours", importItem),
	}
}

// UnscopedCarrier is Unscoped for a carrier that the function adds.
func UnscopedCarrier(arns []string) *Problem {
	p := Unscoped(arns, "")
	p.Code = "UnscopedCarrier"
	p.Fix = "If it is yours, set onUnscoped: Import. If it is another cluster's, set a scope, and onUnscoped: Ignore"
	return p
}

// MissingTag is for a match that doesn't say its external name.
func MissingTag(arn string, hasARNRule, nameIsID bool) *Problem {
	ifOurs := "add that tag with its external name, or " + fixImport + needsOverrides
	if hasARNRule {
		ifOurs += "; for all XRs, set onMissingTag: UseARN"
	}
	ifNot := "list it in " + fixIgnore
	if nameIsID {
		ifNot = "give this one another metadata.name"
	}
	return &Problem{
		Code:    "MissingTag",
		Finding: fmt.Sprintf("%s matches but has no usable tag %s", clip(arn), stored.TagExternalName),
		Fix:     fmt.Sprintf("If it is this resource, %s. If not, %s", ifOurs, ifNot),
	}
}

// TagContradictsARN is for a match with two external names.
func TagContradictsARN(arn, inTag, inARN string) *Problem {
	return &Problem{
		Code: CodeTagContradictsARN,
		Finding: fmt.Sprintf("%s is tagged %s=%s, but its ARN says %s",
			clip(arn), stored.TagExternalName, Quote(inTag), Quote(inARN)),
		Fix: "If it is this resource, correct the tag. If it is a copy, list its ARN in " + fixIgnore,
	}
}

// SeveralMatches is for matches that no rule tells apart.
func SeveralMatches(arns []string) *Problem {
	return &Problem{
		Code:    "SeveralMatches",
		Finding: "several resources match: " + listARNs(arns),
		Fix:     "List the wrong ones in " + fixIgnore + ", or remove their crossplane tags",
	}
}

// SameTags doesn't offer to remove one's tags: the other's would still have an id that may be the wrong one's.
func SameTags(arns []string) *Problem {
	return &Problem{
		Code:    "SameTags",
		Finding: "several resources match, with the same tags, as after a blue/green switchover: " + listARNs(arns),
		Fix:     "List the ARN of the retired one in " + fixIgnore,
	}
}

// SeveralRecords is for copies of a record that disagree.
func SeveralRecords(externalNames []string) *Problem {
	return &Problem{
		Code:    "SeveralRecords",
		Finding: "its siblings' records disagree: " + List(externalNames, maxARNsShown, Quote),
		Fix:     "List the wrong ones in " + fixIgnore,
	}
}

// CarrierRefused passes on the refusal of a sibling that may carry a record.
func CarrierRefused(refusal *Problem) *Problem {
	return &Problem{
		Code:    CodeCarrierRefused,
		Finding: "its name may be recorded on a sibling that was refused",
		Fix:     "Mend that refusal first",
		Cause:   refusal.Cause,
		Passing: refusal.Passing,
	}
}

// HeldBySibling is for a match that another MR of the XR manages.
func HeldBySibling(externalName, sibling string) *Problem {
	return &Problem{
		Code:    CodeHeldBySibling,
		Finding: fmt.Sprintf("it matches %s, which its sibling %s has already", Quote(externalName), Quote(sibling)),
		Fix:     "If it should have a resource of its own, list that name in " + fixIgnore + " until it has one. " + fixOneOfTwo,
	}
}

// SharedWithSibling is for a match that a sibling is about to import too. The ignore list would hide it from both.
func SharedWithSibling(externalName, sibling string) *Problem {
	return &Problem{
		Code:    CodeSharedWithSibling,
		Finding: fmt.Sprintf("it matches %s, and so does its sibling %s", Quote(externalName), Quote(sibling)),
		Fix: "If each should have a resource of its own, correct the tag or annotation that leads the wrong one there. " +
			fixOneOfTwo,
	}
}

// HeldByLeavingSibling is for a match that an MR would delete on its way out of the desired state.
// Waiting would not help, since the refusal keeps that MR.
func HeldByLeavingSibling(externalName, sibling string, mr object.Ref) *Problem {
	return &Problem{
		Code: "HeldByLeavingSibling",
		Finding: fmt.Sprintf(
			"it matches %s, which would be deleted with the MR of the former key %s",
			Quote(externalName),
			Quote(sibling),
		),
		Fix:    "Make that MR keep its resource",
		Remedy: remedyKeep(mr),
	}
}

// LeavingHasAnother is for a match under a new key, while the same resource seems to be leaving under another.
func LeavingHasAnother(externalName, sibling, siblingsName string, mr object.Ref) *Problem {
	takeTheMatch := remedyKeep(mr)
	takeTheMatch.When = "Only if the match is the right one, to take it and leave the other on AWS"
	return &Problem{
		Code: "LeavingHasAnother",
		Finding: fmt.Sprintf("it matches %s, but may be the former key %s, whose resource %s would be deleted with its MR",
			Quote(externalName), Quote(sibling), Quote(siblingsName)),
		Fix: fmt.Sprintf("If the key was renamed, list the match in %s, and annotate the resource in the Composition with %s: %s",
			fixIgnore, stored.AnnotationFormerKey, Quote(sibling)),
		Remedy: takeTheMatch,
	}
}

// PinnedToAnotherID is a warning, and a refusal under onNotFound: Fail.
func PinnedToAnotherID(pinned, found string) *Problem {
	return &Problem{
		Code:    "PinnedToAnotherID",
		Finding: fmt.Sprintf("the Composition sets its external name to %s, but its tags are on %s", Quote(pinned), Quote(found)),
		Fix: "If the Composition's is the right id, list the other in " + fixIgnore +
			". If it is a mere label, remove that annotation from the Composition: AWS assigns this kind's ids",
	}
}

func listARNs(arns []string) string { return List(arns, maxARNsShown, clip) }
