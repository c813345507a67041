package problem

import (
	"fmt"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// These problems refuse a resource that no lookup found, because something shows that it may have had a past.

// Twin is for an XR whose resources on AWS all have another scope. Ours is empty if this control plane has none.
func Twin(arn, theirs, ours string) *Problem {
	p := &Problem{
		Code: "Twin",
		Finding: fmt.Sprintf(
			"it would be new, but this XR has %s under the scope %s, and nothing under ours, %s",
			clip(arn),
			Quote(theirs),
			Quote(ours),
		),
		Fix: fmt.Sprintf(
			"If this is that control plane, set scope: %[1]s. If this one takes over from it, set formerScope: %[1]s. "+
				"If both are live, add %[1]s to otherScopes",
			Quote(theirs),
		),
		AuditFix: fixAuditScope,
		Remedy:   remedyCreate,
	}
	if ours == "" {
		p.Finding = fmt.Sprintf(
			"it would be new, but this XR has %s under the scope %s, and this control plane has none",
			clip(arn),
			Quote(theirs),
		)
		p.Fix = ScopeNotSet(theirs).Fix
	}
	return p
}

// TwinByName is Twin for a resource that only has one of this XR's names, and another owner.
func TwinByName(arn, owner, theirs, ours string) *Problem {
	p := Twin(arn, theirs, ours)
	p.Code = "TwinByName"
	p.Finding = fmt.Sprintf("it would be new, but one of this XR's names matches %s, which the owner %s has under the scope %s",
		clip(arn), Quote(owner), Quote(theirs))
	return p
}

// PinnedToOtherScope is for a Composition's external name that would take a resource from another scope.
func PinnedToOtherScope(arn, theirs string) *Problem {
	return &Problem{
		Code:    "PinnedToOtherScope",
		Finding: fmt.Sprintf("the Composition gives it %s, which has the scope %s", clip(arn), Quote(theirs)),
		Fix: fmt.Sprintf(
			"If this is that control plane, set scope: %[1]s. If this one takes over from it, set formerScope: %[1]s. "+
				"If both are live, give this one another external name, or let it only observe",
			Quote(theirs),
		),
		AuditFix: fixAuditScope,
	}
}

// PinnedToOtherTenant is for a Composition's external name that would take a resource from another namespace.
func PinnedToOtherTenant(arn, owner string) *Problem {
	p := &Problem{
		Code:    "PinnedToOtherTenant",
		Finding: fmt.Sprintf("the Composition gives it %s, which belongs to an XR outside this namespace", clip(arn)),
		Fix:     "If it is another's, give this one another external name, or let it only observe",
	}
	if owner != "" {
		p.Remedy = remedyFormerly(owner)
	}
	return p
}

// ChildRenamed is for a nested XR that would take the place of one with the same spec under another key.
func ChildRenamed(formerKey string) *Problem {
	return &Problem{
		Code: "ChildRenamed",
		Finding: fmt.Sprintf(
			"it would be a new XR, while the XR under the key %s, which has the same spec, is deleted with its MRs",
			Quote(formerKey),
		),
		Fix: "Keep the former key. Or first make that XR's MRs keep their resources, and annotate the new XR in the Composition with " +
			stored.AnnotationFormerly + ": <the former XR's " + stored.TagOwner + " tag>" + needsOverrides,
		Remedy: Remedy{When: "Once that is done, or if it is really new", Annotation: stored.AnnotationCreate},
	}
}

// Stray is for a resource of the same kind that the XR owns under a key which nothing desires.
func Stray(name, key string) *Problem {
	return &Problem{
		Code: "Stray",
		Finding: fmt.Sprintf(
			"it would be new, but this XR owns %s under the key %s, which nothing desires",
			clip(name),
			Quote(key),
		),
		Fix: fmt.Sprintf("If the key was renamed, annotate the resource in the Composition with %s: %s",
			stored.AnnotationFormerKey, Quote(key)),
		Remedy: remedyCreate,
	}
}

// InOtherAPIScope is for what may be a move between the provider's cluster-scoped and namespaced kinds.
func InOtherAPIScope(arn, kind string, isNamespacedNow bool) *Problem {
	p := &Problem{
		Code:    "InOtherAPIScope",
		Finding: fmt.Sprintf("it would be new, but %s matches as a %s", clip(arn), Quote(kind)),
		Fix:     "If it has moved to the cluster-scoped kind, " + fixImport + needsOverrides,
		Remedy:  remedyCreate,
	}
	if isNamespacedNow {
		p.Fix = "If it has moved to the namespaced kind, set migrateFrom: {} in the Input"
	}
	return p
}

// OtherEndFound is for a connection whose accepter may have overwritten its tags, or the other way round.
func OtherEndFound(name string) *Problem {
	return &Problem{
		Code:    "OtherEndFound",
		Finding: fmt.Sprintf("it would be new, but it may be the other end of %s, whose tags the two would share", Quote(name)),
		Fix: "If it is, " + fixImport + needsOverrides +
			". For all XRs, give the accepter a reference or selector for its requester",
		Remedy: remedyCreate,
	}
}

// OthersOutliveIt is for a key or secret that awaits deletion while something else of the XR lives. The rescue is a command.
func OthersOutliveIt(externalName, rescue, living string) *Problem {
	return &Problem{
		Code: "OthersOutliveIt",
		Finding: fmt.Sprintf("its match %s awaits deletion, but this XR's %s lives on, and may be lost without it",
			Quote(externalName), clip(living)),
		Fix:    "To rescue it, run '" + rescue + "'",
		Remedy: Remedy{When: "If nothing needs the old one", Annotation: stored.AnnotationCreate},
	}
}

// AccountUnknown is for a ProviderConfig whose keys may be of another account than the function looks in.
func AccountUnknown(providerConfig string) *Problem {
	return &Problem{
		Code: "AccountUnknown",
		Finding: fmt.Sprintf("it would be new, but its ProviderConfig %s holds only keys, which may be of another account: "+
			"nothing in the function's own account was made with it under our scope", Quote(providerConfig)),
		Fix: fmt.Sprintf("If the keys are of the function's own account, set accounts: [{providerConfig: %s}] in the Input. "+
			"If not, give that entry credentials or an assumeRoleChain", Quote(providerConfig)),
		AuditFix: "Give the audit the function's --input, with an entry in accounts for that ProviderConfig",
		Remedy:   remedyCreate,
		Reason:   ReasonNoAccount,
	}
}

// RecordsUnread is for a resource whose record may be on a carrier that could not be listed.
func RecordsUnread(failure *Problem) *Problem {
	p := *failure
	p.Code, p.Finding = CodeRecordsUnread, "its name may be recorded on a sibling, but "+failure.Finding
	if failure.Cause == CauseAWS {
		p.Fix += ". If this XR has nothing there, set regions to those that it uses"
	}
	if !failure.Passing {
		p.Remedy = remedyCreate
	}
	return &p
}

// HalfAMove is for an XR that takes some of another owner's resources by their names, and would leave one behind.
func HalfAMove(name, owner string) *Problem {
	return &Problem{
		Code: "HalfAMove",
		Finding: fmt.Sprintf(
			"it would be new, but a sibling's name matches a resource of the owner %s, which also has %s under this key",
			Quote(owner),
			clip(name),
		),
		Fix:    "If that is another XR, list what it has under this key in " + fixIgnore,
		Remedy: remedyFormerly(owner),
	}
}

// HalfAMoveOfAName is HalfAMove for a resource whose name is its id, which only that name can bring back.
func HalfAMoveOfAName(name, owner string) *Problem {
	p := HalfAMove(name, owner)
	p.Code, p.Fix, p.Remedy = "HalfAMoveOfAName", "To keep that one, have the Composition give this MR its name", remedyCreate
	return p
}

// OwnedByClusterScopedXR is for a match that any namespace could lay claim to.
func OwnedByClusterScopedXR(arn, owner string) *Problem {
	return &Problem{
		Code: "OwnedByClusterScopedXR",
		Finding: fmt.Sprintf("%s belongs to the cluster-scoped XR %s, which had no claim to tie it to this namespace",
			clip(arn), Quote(owner)),
		Fix:    "If it is only a namesake, list the ARN in " + fixIgnore,
		Remedy: remedyFormerly(owner),
	}
}

// PinnedToALabel is for a Composition's external name under which the provider would create the resource again.
func PinnedToALabel(pinned, found string) *Problem {
	return &Problem{
		Code: "PinnedToALabel",
		Finding: fmt.Sprintf("the Composition sets its external name to %s, which is no id of this kind, and its tags are on %s",
			Quote(pinned), Quote(found)),
		Fix:    "To bring that one back, remove the annotation from the Composition: AWS assigns this kind's ids",
		Remedy: remedyCreate,
	}
}

// ScopeChanged blocks the lookups of an XR whose MRs have another scope than ours, which is empty if there is none.
func ScopeChanged(theirs, ours string) *Problem {
	now := "the scope is now " + Quote(ours)
	if ours == "" {
		now = "no scope is set now"
	}
	return &Problem{
		Code:    CodeScopeChanged,
		Finding: fmt.Sprintf("this XR's MRs have the scope %s, which they keep, but %s", Quote(theirs), now),
		Fix: fmt.Sprintf(
			"If that is a slip, set scope: %[1]s. If the change is meant, set formerScope: %[1]s",
			Quote(theirs),
		),
		Cause:  CauseSetup,
		Reason: ReasonScopeChanged,
	}
}

// CommunityMRWouldDelete is for a key that moves to upjet's kind, while its former MR would take the resource with it.
func CommunityMRWouldDelete(externalName string, old object.Ref) *Problem {
	return &Problem{
		Code:    "CommunityMRWouldDelete",
		Finding: fmt.Sprintf("the community provider's MR %s has %s, and would delete it", Quote(old.Name), Quote(externalName)),
		Fix:     "Give that MR deletionPolicy: Orphan, with no Delete in its managementPolicies, and pause it",
		Remedy: Remedy{When: "To do that", Command: kubectl(
			"patch",
			old,
			"--type",
			"merge",
			"-p",
			`{"metadata":{"annotations":{"`+stored.AnnotationPaused+`":"true"}},"spec":{"deletionPolicy":"Orphan","managementPolicies":["*"]}}`,
		)},
	}
}

// CommunityIDMayDiffer is for such a move where the old external name can't simply be carried over.
func CommunityIDMayDiffer(externalName string) *Problem {
	return &Problem{
		Code: "CommunityIDMayDiffer",
		Finding: fmt.Sprintf("it would be new, but the community provider's MR under its key has %s. That is not carried over "+
			"if this kind may call it otherwise, if that MR only observed, or if the ProviderConfigs have other names", Quote(externalName)),
		Fix:    "To take that one over, " + fixImport + needsOverrides,
		Remedy: remedyCreate,
	}
}
