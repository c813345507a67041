package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// These signs of a past are resources that the XR owns, and that no desired resource has.

// otherAPIScope is for a move between the provider's cluster-scoped and namespaced kinds that migrateFrom doesn't describe.
func (p *past) otherAPIScope(d Decision) *problem.Problem {
	s := p.searches[d.Resource]
	if s == nil {
		return nil
	}
	var listed []tagging.Resource
	if owned := p.owned[s.location]; owned != nil {
		listed = owned.under(d.ID)
	}
	if s.named != nil {
		listed = slices.Concat(listed, s.named.Resources)
	}
	listed = drop(listed, func(r tagging.Resource) bool { return hasKindTagOf(p.State, d.Kind, r.Tags[stored.TagKind]) })
	found := p.firstAlive(keep(p.tracesIn(s.location, listed), func(t trace) bool {
		isInOurNamespace := t.Tags.Owner != "" && stored.NamespaceOfOwner(t.Tags.Owner) == p.XR.Tenant
		return (isInOurNamespace || p.XR.Owns(&t.Tags)) && !p.inOtherScope(t.Match) &&
			!p.isAnotherKeys(d.Resource, t.likelyExternalName())
	}))
	if found == nil {
		return nil
	}
	return problem.InOtherAPIScope(found.ARN, found.MRKind, d.Kind.Namespaced)
}

// stray is for a key that was renamed with no annotation.
func (p *past) stray(d Decision) *problem.Problem {
	if renamed := p.leavingWithSameSpec(d); renamed != nil {
		return renamed
	}
	// No other stray matters if its name or spec says which resource it is, or if its own is known to be deleted.
	if d.NamesItself() || d.Kind.Strategy == catalog.FromSpec || d.Replaces != "" {
		return nil
	}
	key := kindAt{d.Kind.Name, p.LocationOf(d.Resource)}
	found, isKnown := p.strayFound[key]
	if !isKnown {
		found = cmp.Or(p.listedStray(d), p.recordedStray(d))
		p.strayFound[key] = found
	}
	return found
}

// leavingWithSameSpec tells a rename from a replacement, such as one subnet that goes while another with another range comes.
func (p *past) leavingWithSameSpec(d Decision) *problem.Problem {
	mayBeItsFormerMR := formerMRTest(d.Resource)
	for _, old := range p.Leaving {
		name := old.ObservedExternalName
		isFree := name != "" && !p.isTakenFrom(old) && !p.XR.Ignores(name, old.Observed.ARN)
		// The provider finds a resource by its spec, unless the former MR deletes it.
		matters := !old.Policies().OnlyObserve() && (d.Kind.Strategy != catalog.FromSpec || old.Observed.DeletesResource())
		if !isFree || !matters || !mayBeItsFormerMR(old) {
			continue
		}
		// The MR is evidence enough. Only a listing in the right account could show that its resource is deleted.
		listed := keep(p.ours, func(t trace) bool { return t.named() == namedResource{old.Kind.Name, name} })
		if len(listed) == 0 || p.firstAlive(listed) != nil {
			return problem.Stray(cmp.Or(old.Observed.ARN, name), old.Key)
		}
	}
	return nil
}

// formerMRTest returns a test of whether the desired resource may be a leaving MR under a new key.
// Where a fixed name is the id, another name means another resource.
func formerMRTest(r *state.Resource) func(old *state.Resource) bool {
	specThatHoldsKeep := sync.OnceValue(r.SpecThatHoldsKeep)
	return func(old *state.Resource) bool {
		switch {
		case !mayBeNeighbours(old, r), r.NamesItself() && old.Name != r.Name:
			return false
		case old.Observed.Hold != nil:
			return old.ObservedSpec.Includes(specThatHoldsKeep(), "tags")
		}
		return old.ObservedSpec.Includes(r.DesiredSpec, "tags")
	}
}

// isTakenFrom reports whether a desired resource has, or is getting, what the leaving MR has.
func (p *past) isTakenFrom(old *state.Resource) bool {
	return slices.ContainsFunc(p.takers[namedResource{old.Kind.Name, old.ObservedExternalName}], func(r *state.Resource) bool {
		return r.Parent.Against(old.Parent) != state.Other
	})
}

func (p *past) listedStray(d Decision) *problem.Problem {
	found := p.firstAlive(p.straysOf(d, d.Kind.Name))
	if found == nil {
		return nil
	}
	_, key := stored.SplitResourceID(found.Tags.Resource)
	return problem.Stray(found.ARN, key)
}

// straysOf returns the strays of a kind in the resource's location. A list that shrinks leaves strays behind too. So once
// the XR is known to live, because the provider has created something for it, only a stray whose MR was lost just now counts.
func (p *past) straysOf(d Decision, kind string) []trace {
	if p.strays == nil {
		p.strays = map[kindAt][]trace{}
		leaving := p.leavingNames()
		for _, t := range p.ours {
			isDesired := p.desiredIDs[t.Tags.Resource] || p.isTaken(t, t.likelyExternalName()) || p.isTaken(t, t.MRName)
			isLeaving := leaving[t.named()] || leaving[namedResource{t.kind.Name, t.MRName}]
			counts := len(p.createdMRs) == 0 || p.XR.HasComposed(t.MRName)
			if key := (kindAt{t.kind.Name, t.at}); !isDesired && !isLeaving && counts {
				p.strays[key] = append(p.strays[key], t)
			}
		}
	}
	return p.strays[kindAt{kind, p.LocationOf(d.Resource)}]
}

// recordedStray is listedStray for a kind that only records can find. If the provider has created one
// of this kind for the XR, the strays of that time were let pass, and need not be asked about again.
func (p *past) recordedStray(d Decision) *problem.Problem {
	isKnownToLive := len(p.createdMRs) > 0 || p.createdKinds[d.Kind.Name]
	if !ReadsRecords(d.Resource) || isKnownToLive && !p.lostAnMROf(d.Resource) {
		return nil
	}
	leaving := p.leavingNames()
	for _, carrier := range p.ours {
		for _, key := range slices.Sorted(maps.Keys(carrier.Tags.Records)) {
			id := strings.TrimPrefix(key, stored.RecordPrefix)
			kind, formerKey := stored.SplitResourceID(id)
			recorded := namedResource{kind, stored.DecodeRecord(carrier.Tags.Records[key])}
			isStray := kind == d.Kind.Name && !p.desiredIDs[id] && !leaving[recorded] && !p.isRecordTaken(recorded)
			if isStray && !p.XR.Ignores(recorded.name) && p.firstAlive([]trace{carrier}) != nil {
				return problem.Stray(recorded.name, formerKey)
			}
		}
	}
	return nil
}

// isRecordTaken reports whether a desired resource may be the one that a record of another key names. Two Lambda
// permissions may both be called allow, each in its own function. So a sibling with a record of its own is not the one.
func (p *past) isRecordTaken(recorded namedResource) bool {
	return slices.ContainsFunc(p.takers[recorded], func(r *state.Resource) bool {
		hasItsRecord := func(carrier trace) bool {
			return slices.ContainsFunc(r.IDs(), func(id string) bool {
				return stored.DecodeRecord(carrier.Tags.Records[stored.RecordKey(id)]) == recorded.name
			})
		}
		return !r.Kind.HasParent() || !slices.ContainsFunc(p.ours, hasItsRecord)
	})
}

// leavingNames has the names and external names of the MRs that are leaving. Their specs say more of them than their tags do.
func (p *past) leavingNames() map[namedResource]bool {
	names := map[namedResource]bool{}
	for _, old := range p.Leaving {
		names[namedResource{old.Kind.Name, old.Name}] = true
		names[namedResource{old.Kind.Name, cmp.Or(old.ObservedExternalName, old.Name)}] = true
	}
	return names
}

// renamedChild is leavingWithSameSpec for a nested XR. Its key is a part of its owner, so the new XR would find nothing of the old one's.
func (m *matcher) renamedChild(child state.Child) *problem.Problem {
	if child.FormerKey == "" || m.XR.Overrides.Creates(child.Key) {
		return nil
	}
	return problem.ChildRenamed(child.FormerKey)
}
