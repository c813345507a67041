package match

import (
	"cmp"
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// withSteeredCarriers comes before records are read, since what an annotation settles may carry some.
func (m *matcher) withSteeredCarriers(proposed []Decision) []Decision {
	return m.withSteering(proposed, func(r *state.Resource) bool { return !ReadsRecords(r) })
}

func (m *matcher) withSteeredRecords(proposed []Decision) []Decision {
	return m.withSteering(proposed, ReadsRecords)
}

// withSteering lets annotations decide what a resource's own tags and records have left open.
func (m *matcher) withSteering(proposed []Decision, isDue func(*state.Resource) bool) []Decision {
	decisions := slices.Clone(proposed)
	for i, d := range proposed {
		isDecided := d.Outcome == New || d.Outcome == Imported || d.Outcome == Refused
		if isDecided && d.KnownExternalName() == "" && !d.IsAddedCarrier() && isDue(d.Resource) {
			decisions[i] = m.steer(d)
		}
	}
	return decisions
}

func (m *matcher) steer(d Decision) Decision {
	overrides := &m.XR.Overrides
	// The provider is at work on an MR whose creation has begun, and nothing would stop it.
	isOpen := (d.Outcome == New || d.FoundNothing) && !d.Observed.CreationBegun
	if old := m.formerMR(d.Resource); isOpen && old != nil {
		d, isOpen = m.takeOverFrom(old, d.Resource), false
	}
	mayBeFormerOwners := overrides.Formerly != "" && d.FoundNothing && !d.NamesItself()
	switch wanted := m.ImportOf(d.Resource); {
	case wanted != "":
		return m.importAsTold(d, wanted)
	case !isOpen:
		return d
	case overrides.Malformed != nil:
		return refused(d.Resource, overrides.Malformed)
	case overrides.Formerly != "" && d.FoundNothing && !overrides.Allowed:
		return refused(d.Resource, problem.OverridesOff(stored.AnnotationFormerly))
	case d.Adoption.IsSet():
		d = m.adopt(d)
	case mayBeFormerOwners && d.Outcome == New && d.Problem == nil:
		d.Problem = problem.FormerlyFoundNothing(overrides.Formerly)
	}
	if d.Outcome == Refused && d.FoundNothing && overrides.Creates(d.CompositionKey) && !overrides.Allowed {
		return refused(d.Resource, problem.OverridesOff(stored.AnnotationCreate))
	}
	return d
}

// takeOverFrom gives a renamed key its former MR's resource. What that MR only observed may be another's.
func (m *matcher) takeOverFrom(old, r *state.Resource) Decision {
	found := Match{ARN: cmp.Or(old.Observed.ARN, old.ObservedExternalName), Tags: old.ObservedTags, MRName: old.Name}
	if old.Policies().OnlyObserve() && !r.Policies().OnlyObserve() {
		found.Tags, found.MRName = stored.Read(old.Observed.SyncedTags.Texts()), ""
		if anothers := m.anothersTag(&search{Resource: r}, found); anothers != nil {
			return refused(r, anothers)
		}
	}
	if m.wouldLoseNameWith(old, r) {
		name := old.ObservedExternalName
		return refused(r, problem.OnlyFormerMRHasName(name, old.Name, importItem(r, name)))
	}
	return Decision{Resource: r, Outcome: Imported, ExternalName: old.ObservedExternalName, Route: ByFormerKey, Found: &found}
}

// wouldLoseNameWith is for a resource that no tag or record has found. If it has its former MR's metadata.name, the import is
// applied to that MR and goes with it. The MR that is composed next would be new, unless an annotation or the provider finds the resource.
func (m *matcher) wouldLoseNameWith(old, r *state.Resource) bool {
	providerFindsIt := r.Kind.Strategy == catalog.FromSpec ||
		r.Kind.Strategy == catalog.FromMetadataName && old.ObservedExternalName == r.Name
	canBeAdopted := len(r.Adoption.Filters) > 0
	isFoundAgain := providerFindsIt || m.ImportOf(r) != "" || canBeAdopted || r.IsHarmlessToRepeat()
	return old.Name == r.Name && old.Namespace == r.Namespace && !isFoundAgain
}

// formerMR returns the MR that is still observed under the resource's former key, if it has an external name.
func (m *matcher) formerMR(r *state.Resource) *state.Resource {
	if r.FormerID == "" {
		return nil
	}
	if m.leavingByID == nil {
		m.leavingByID = map[string][]*state.Resource{}
		for _, old := range m.Leaving {
			m.leavingByID[old.ID] = append(m.leavingByID[old.ID], old)
		}
	}
	for _, old := range m.leavingByID[r.FormerID] {
		if !mayBeNeighbours(old, r) || old.ObservedExternalName == "" || m.XR.Ignores(old.ObservedExternalName) {
			continue
		}
		isItsResource := func(found Match) bool { return found.hasExternalName(old.ObservedExternalName) }
		if s := m.searches[r]; s != nil && slices.ContainsFunc(s.gone, isItsResource) {
			return nil
		}
		return old
	}
	return nil
}

// anothersTag returns a refusal if the match's tags give it to another owner, scope or namespace.
func (m *matcher) anothersTag(s *search, found Match) *problem.Problem {
	_, isScoped := m.scopedWhileWeAreNot([]Match{found})
	switch {
	case m.inOtherScope(found), isScoped:
		return problem.BelongsToAnother(found.ARN, stored.TagScope, found.Tags.Scope)
	case found.Tags.Owner != "" && !m.XR.Owns(&found.Tags) && !m.XR.Overrides.IsFormerly(found.Tags.Owner):
		return problem.BelongsToAnother(found.ARN, stored.TagOwner, found.Tags.Owner)
	case m.inOtherNamespace(s, found):
		return problem.BelongsToAnother(found.ARN, stored.TagNamespace, found.Tags.Namespace)
	}
	return nil
}
