package hold

import (
	"cmp"
	"strings"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// An MR is outgoing if it is terminating, or if Crossplane is about to delete it. Until it is gone, it takes whatever is applied
// to its name, and the provider goes by the policies that it has last. So no apply may make it delete a resource that was to stay.
//
// Take the MR web, whose key is renamed while its metadata.name stays. Crossplane deletes web, and at once applies the new key to it.
// If the new key may delete, the provider would now delete the resource that the new key was to import. So the new key is held
// until web is gone. The MR that is composed after that is imported like any other.

// An mrName is what an apply goes by.
type mrName struct{ groupKind, namespace, name string }

func leavingByName(s *state.State) map[mrName]*state.MR {
	leaving := map[mrName]*state.MR{}
	for _, old := range s.Leaving {
		leaving[mrName{old.Kind.GroupKind, old.Namespace, old.Name}] = &old.Observed
	}
	return leaving
}

// findOutgoing looks for an outgoing MR that the resource would be applied to. The XR doesn't observe one that a former XR left,
// or whose key went in an earlier reconcile. Crossplane is asked for such an MR only if the apply could make it delete.
func (st *step) findOutgoing(leaving map[mrName]*state.MR) (required []state.Requirement) {
	name := cmp.Or(st.Name, st.GivenName)
	if st.Observed.Terminating {
		st.outgoing = &st.Observed
	} else {
		st.outgoing = leaving[mrName{st.Kind.GroupKind, st.Namespace, name}]
	}
	canBeAskedFor := st.state.Checks.Holder && name != "" && (st.Namespace != "" || !st.Kind.Namespaced)
	if st.outgoing != nil || st.Exists() || st.by != "" || !st.isComposedToDelete() || !canBeAskedFor {
		return nil
	}
	ref := st.MRNamed(name)
	sent, _ := state.SentObject(st.state.Objects, ref)
	if namesake, isMR := state.ReadMR(sent); isMR && (namesake.Terminating || st.isOfFormerXR(&namesake)) {
		st.outgoing = &namesake
	}
	return []state.Requirement{{Ref: ref}}
}

// isOfFormerXR reports whether the MR's XR was deleted and made again, so that the garbage collector is about to delete the MR.
func (st *step) isOfFormerXR(mr *state.MR) bool {
	xr := &st.state.XR
	return mr.Controller.Kind == xr.Kind && mr.Controller.Name == xr.Name && mr.ControllerUID != xr.UID
}

func (st *step) isComposedToDelete() bool {
	return !st.Skipped() && state.DeletesResource(st.Desired.Policies, st.Desired.DeletionPolicy)
}

// mustHoldOutgoing reports whether the outgoing MR needs a hold although the resource has no ground for one, as under onImport: Manage.
func (st *step) mustHoldOutgoing() bool {
	switch old := st.outgoing; {
	case old == nil:
		return false
	case old.Hold != nil:
		return true // Whoever deletes a held MR counts on its resource to stay.
	default:
		return st.isComposedToDelete() && (!old.DeletesResource() || st.meansAnotherResourceThan(old))
	}
}

// meansAnotherResourceThan reports whether the apply would give the MR another external name, region, ProviderConfig or parent.
func (st *step) meansAnotherResourceThan(old *state.MR) bool {
	name := cmp.Or(st.DesiredExternalName, st.ExternalName)
	isItsOwn := name == "" || name == old.ExternalName || st.Kind.IsAnotherNameOf(name, old.ARN) ||
		st.Outcome == match.Imported && st.ImportsItsOwn()
	isALabel := st.Pinned && st.Kind.CannotBeID(name)
	isElsewhere := !st.Kind.Global && st.Region() != old.Region ||
		st.ProviderConfig().Name != old.ProviderConfigName() || st.Parent.Against(old.Parent) == state.Other
	return !isItsOwn && !isALabel || isElsewhere
}

// holdOutgoing stays at a hold's first step. If the outgoing MR is gone by then, this apply creates the new MR, which must start there.
func (st *step) holdOutgoing() Plan {
	old, policies := st.outgoing, observeAndLearn
	if strings.Contains(st.Sync.Message, saysNotSupported) {
		policies = onlyObserve
	}
	plan := st.hold(policies, Observing, problem.AwaitsOutgoingMR(old.Name))
	if name := st.state.RealName(st.Kind, old.ExternalName); name != "" && old.DeletesResource() {
		plan.Detail = problem.OutgoingMRNoLongerDeletes(old.Name, name)
	}
	return plan
}
