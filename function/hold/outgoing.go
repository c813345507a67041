package hold

import (
	"cmp"
	"strings"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// An MR is outgoing if it is terminating, or if Crossplane is about to delete it. Until it is gone, it takes whatever is applied
// to its name, and the provider goes by the policies that it has last. So no apply may make it delete a resource that it would keep.
//
// Take the MR web, whose key is renamed while its metadata.name stays. Crossplane deletes web, and at once applies the new key to it.
// If the new key may delete, the provider would now delete the resource that the new key was to import. So the new key is held
// until web is gone. The MR that is composed after that is imported like any other.

// An mrName is what an apply goes by.
type mrName struct{ groupKind, namespace, name string }

func nameOfMR(r *state.Resource, name string) mrName {
	return mrName{r.Kind.GroupKind, r.Namespace, name}
}

type leavingMRs map[mrName]*state.Resource

func leavingMRsOf(s *state.State) leavingMRs {
	leaving := leavingMRs{}
	for _, old := range s.Leaving {
		leaving[nameOfMR(old, old.Name)] = old
	}
	return leaving
}

// outgoingFor returns the outgoing MR that the decision would be applied to, or nil.
func (leaving leavingMRs) outgoingFor(d *match.Decision) *state.Resource {
	if d.Observed.Terminating {
		return d.Resource
	}
	return leaving[nameOfMR(d.Resource, cmp.Or(d.Name, d.GivenName))]
}

// awaitsEndOfOutgoingMR is true with onImport: Manage too. An MR that is held already is never released while it is outgoing.
func (st *step) awaitsEndOfOutgoingMR() bool {
	old := st.outgoing
	if old == nil || st.Skipped() || st.Desired.Policies.OnlyObserve() {
		return false
	}
	getsAnotherResource := st.Outcome == match.Imported && !st.ImportsItsOwn() && st.ExternalName != old.ObservedExternalName
	isMeantToStay := !old.Observed.DeletesResource() || getsAnotherResource
	return old.Observed.Hold != nil || isMeantToStay && state.DeletesResource(st.Desired.Policies, st.Desired.DeletionPolicy)
}

// untilOutgoingMRIsGone stays at a hold's first step, since any apply may come too late for the outgoing MR and make the next one.
func (st *step) untilOutgoingMRIsGone() Plan {
	if strings.Contains(st.Sync.Message, saysNotSupported) {
		return st.hold(onlyObserve, Observing, problem.AwaitsOutgoingMR)
	}
	return st.hold(observeAndLearn, Observing, problem.AwaitsOutgoingMR)
}
