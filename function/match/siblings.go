package match

import (
	"maps"
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// holders says which MRs have each external name. One that only observes holds nothing, and is in nobody's way.
type holders map[state.AWSIdentity][]*state.Resource

// mayBeNeighbours reports whether the two would be one AWS resource if they had one external name.
func mayBeNeighbours(a, b *state.Resource) bool {
	return a.IdentityAs("") == b.IdentityAs("") && a.Parent.Against(b.Parent) != state.Other
}

func holdersAmong(resources []*state.Resource) holders {
	h := holders{}
	for _, r := range resources {
		h.add(r, r.DesiredExternalName)
		h.add(r, r.ObservedExternalName)
		if r.Kind.AnnotatedByName {
			h.add(r, r.Kind.NameFromARN(r.Observed.ARN))
		}
	}
	return h
}

func (h holders) add(r *state.Resource, externalName string) {
	if externalName != "" && !r.Policies().OnlyObserve() {
		id := r.IdentityAs(externalName)
		h[id] = append(slices.Clip(h[id]), r)
	}
}

// holderOf returns the other MR that has what the resource would get under this external name, or nil.
// The last argument says how sure that must be, where only their parents tell the two apart.
func (h holders) holderOf(r *state.Resource, externalName string, atLeast state.Sameness) *state.Resource {
	for _, holder := range h[r.IdentityAs(externalName)] {
		if holder != r && !r.Policies().OnlyObserve() && r.Parent.Against(holder.Parent) <= atLeast {
			return holder
		}
	}
	return nil
}

func (m *matcher) desiredHolders() holders {
	if m.holders == nil {
		m.holders = holdersAmong(m.Resources)
	}
	return m.holders
}

// isAnotherKeys reports whether a desired sibling has the external name. Tags or records that still give it to this one are stale.
func (m *matcher) isAnotherKeys(r *state.Resource, externalName string) bool {
	return m.desiredHolders().holderOf(r, externalName, state.Same) != nil
}

// withOneMREach refuses an import of what a sibling has or is importing too, and any new MR for what a sibling is about to delete.
func (m *matcher) withOneMREach(proposed []Decision) []Decision {
	if len(m.Leaving) == 0 && !slices.ContainsFunc(proposed, func(d Decision) bool { return d.Outcome == Imported }) {
		return proposed
	}
	staying, leaving := maps.Clone(m.desiredHolders()), holdersAmong(m.Leaving)
	deleting := keep(m.Leaving, func(old *state.Resource) bool { return old.Observed.DeletesResource() })
	decisions := slices.Clone(proposed)
	for i, d := range proposed {
		if conflict := deletedWhileItWaits(d, deleting); conflict != nil {
			decisions[i] = refused(d.Resource, conflict)
			continue
		}
		isImported, id := d.Outcome == Imported, d.IDOnAWS()
		comesWithItsID := (d.Outcome == New && d.IsYetToStart() || d.Outcome == Known && !d.Exists()) && id != "" &&
			!d.IsHarmlessToRepeat()
		if !isImported && !comesWithItsID {
			continue
		}
		var conflict *problem.Problem
		// Two MRs of one XR can steal nothing from each other, but one that leaves can delete what the other needs.
		switch sibling, old := staying.holderOf(d.Resource, id, state.Same), leaving.holderOf(d.Resource, id, state.Unsure); {
		case isImported && sibling != nil && sibling.KnownExternalName() == "":
			conflict = problem.SharedWithSibling(id, sibling.Key)
		case isImported && sibling != nil:
			conflict = problem.HeldBySibling(id, sibling.Key)
		case old != nil && old.Observed.DeletesResource():
			conflict = problem.HeldByLeavingSibling(id, old.Key, old.Observed.Ref())
		// Its former MR has this very resource, or a person has said which resource it is, so no other MR is its former one.
		case old != nil, d.Route == ByImport, d.Route == ByAdoption:
		case isImported && !d.Exists():
			conflict = m.leavingWithAnother(d, deleting, staying)
		}
		switch {
		case conflict == nil:
			staying.add(d.Resource, d.ExternalName)
		case d.IsHarmlessToRepeat():
			decisions[i] = Decision{Resource: d.Resource, Outcome: New}
		default:
			decisions[i] = refused(d.Resource, conflict).restingOn(d.ARNs, false)
		}
	}
	return decisions
}

// deletedWhileItWaits is for a resource that is composed before its parent shows which resource it is. Its former MR doesn't wait.
func deletedWhileItWaits(d Decision, deleting []*state.Resource) *problem.Problem {
	if d.Problem != problem.AwaitsParent || d.Exists() {
		return nil
	}
	for _, old := range deleting {
		if old.ObservedExternalName != "" && mayBeNeighbours(old, d.Resource) && (old.Name == d.Name || old.ID == d.FormerID) {
			return problem.HeldByLeavingSibling(old.ObservedExternalName, old.Key, old.Observed.Ref())
		}
	}
	return nil
}

// leavingWithAnother is for a key that is renamed to one that it had before. An older resource still has that
// key's tags and would be imported, while the resource in use would be deleted with its MR.
func (m *matcher) leavingWithAnother(d Decision, deleting []*state.Resource, staying holders) *problem.Problem {
	mayBeItsFormerMR := formerMRTest(d.Resource)
	for _, old := range deleting {
		name := old.ObservedExternalName
		if name == "" || !mayBeItsFormerMR(old) {
			continue
		}
		if !m.XR.Ignores(name, old.Observed.ARN) && staying.holderOf(old, name, state.Unsure) == nil {
			return problem.LeavingHasAnother(d.ExternalName, old.Key, name, old.Observed.Ref())
		}
	}
	return nil
}
