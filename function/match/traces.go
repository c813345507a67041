package match

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// A trace is a resource on AWS that no route has picked, but that may show a past.
type trace struct {
	Match
	kind *catalog.Kind
	at   state.Location
}

// A namedResource is an AWS resource by its kind's Name and one of its names: the external name, or its MR's.
type namedResource struct{ kind, name string }

func (t trace) named() namedResource { return namedResource{t.kind.Name, t.likelyExternalName()} }

// A past is what the rules of past.go know of one XR. It is gathered once for all the XR's resources.
type past struct {
	*matcher
	// ours and twins are what the XR's owner has under our scope, and under others.
	ours, twins []trace
	// hasOwnResource means that something has proved our scope to be this XR's.
	hasOwnResource bool

	// desiredIDs are those of the desired resources, and takers are the desired resources that have a name or are getting it.
	desiredIDs map[string]bool
	takers     map[namedResource][]*state.Resource
	// createdMRs are the names of the XR's MRs, of listed kinds, whose resources the provider created.
	createdMRs map[string]bool
	// createdKinds are the kinds, listed or not, of which the provider has created a resource for the XR.
	createdKinds map[string]bool
	// unlinkedEnds has, for a kind of a pair, the external name of an end that is being imported and has no partner.
	unlinkedEnds map[string]string
	// otherOwners have lost a resource to one of this XR's fixed names.
	otherOwners []string

	// The rest is filled when it is first needed.
	strays        map[kindAt][]trace
	firstTwin     func() *trace
	accountDoubts map[state.Location]*problem.Problem
	strayFound    map[kindAt]*problem.Problem
}

type kindAt struct {
	kind string
	at   state.Location
}

func (m *matcher) newPast(decisions []Decision) *past {
	p := &past{
		matcher:       m,
		accountDoubts: map[state.Location]*problem.Problem{},
		desiredIDs:    map[string]bool{},
		takers:        map[namedResource][]*state.Resource{},
		createdMRs:    map[string]bool{},
		createdKinds:  map[string]bool{},
		unlinkedEnds:  map[string]string{},
		strayFound:    map[kindAt]*problem.Problem{},
	}
	for _, d := range decisions {
		p.noteDecision(d)
	}
	for _, r := range slices.Concat(m.Resources, m.Leaving) {
		if !r.Observed.CreationSucceeded {
			continue
		}
		p.createdKinds[r.Kind.Name] = true
		if r.Kind.Findable {
			p.createdMRs[r.Name], p.hasOwnResource = true, true
		}
	}
	byPlace := func(a, b state.Location) int {
		return cmp.Or(cmp.Compare(a.Region, b.Region), cmp.Compare(a.ProviderConfig.String(), b.ProviderConfig.String()))
	}
	for _, at := range slices.SortedFunc(maps.Keys(m.owned), byPlace) {
		for _, t := range p.tracesIn(at, m.owned[at].Resources) {
			p.noteOwned(t)
		}
	}
	p.firstTwin = sync.OnceValue(func() *trace { return p.firstAlive(keep(p.twins, p.isUnannounced)) })
	return p
}

func (p *past) noteDecision(d Decision) {
	for _, id := range d.IDs() {
		p.desiredIDs[id] = true
	}
	for _, name := range []string{d.ExternalName, d.Name} {
		if name != "" {
			key := namedResource{d.Kind.Name, name}
			p.takers[key] = append(p.takers[key], d.Resource)
		}
	}
	if d.Outcome == Imported && d.Kind.Pair != nil && d.Partner == "" {
		p.unlinkedEnds[d.Kind.Name] = d.ExternalName
	}
	if d.Problem == problem.AwaitsParent {
		p.noteNamesakes(p.searches[d.Resource])
	}
	isTakenByName := d.Outcome == Imported && d.Route == ByName || d.Pinned && !d.Exists()
	if d.Found == nil || !isTakenByName || d.Policies().OnlyObserve() {
		return
	}
	p.hasOwnResource = p.hasOwnResource || p.hasOurScope(*d.Found)
	p.noteOwnerOf(*d.Found)
}

func (p *past) noteOwnerOf(found Match) {
	if owner := found.Tags.Owner; owner != "" && !p.XR.Owns(&found.Tags) && !slices.Contains(p.otherOwners, owner) {
		p.otherOwners = append(p.otherOwners, owner)
	}
}

// noteNamesakes is for a resource that waits for its parent. Its siblings don't wait, so its matches count as its past already.
func (p *past) noteNamesakes(s *search) {
	if s == nil {
		return
	}
	for _, found := range s.matches {
		p.noteOwnerOf(found)
	}
	p.twins = append(p.twins, p.twinsMetBy(s)...)
}

// isTaken reports whether a desired resource may be the trace, by one of the trace's names.
func (p *past) isTaken(t trace, name string) bool {
	return slices.ContainsFunc(p.takers[namedResource{t.kind.Name, name}], func(r *state.Resource) bool {
		return r.Parent.AgainstARN(t.kind, t.ARN) != state.Other
	})
}

func (p *past) noteOwned(t trace) {
	_, isScopedWhileWeAreNot := p.scopedWhileWeAreNot([]Match{t.Match})
	isIgnoredAsUnscoped := len(p.dropUnscoped(ByOwner, []Match{t.Match})) == 0
	isInOtherNamespace := p.XR.Namespace != "" && p.inOtherNamespace(&search{Resource: &state.Resource{Kind: t.kind}}, t.Match)
	switch {
	case !p.XR.Owns(&t.Tags), isIgnoredAsUnscoped, isInOtherNamespace:
	case p.inOtherScope(t.Match), isScopedWhileWeAreNot:
		p.twins = append(p.twins, t)
	default:
		p.ours = append(p.ours, t)
		// An unscoped resource may be any cluster's, so it vouches for no scope.
		p.hasOwnResource = p.hasOwnResource || t.Tags.Scope != "" || p.Input.Scope == ""
	}
}

// tracesIn leaves out what only copied a resource's tags, and what is on the ignore list.
func (p *past) tracesIn(at state.Location, listed []tagging.Resource) (traces []trace) {
	for _, resource := range listed {
		kind := catalog.Named(kindNameOf(resource))
		found := newMatch(p.State, kind, resource)
		if !kind.IsCopy(found.ARN) && !p.isIgnored(&search{Resource: &state.Resource{Kind: kind}}, found) {
			traces = append(traces, trace{found, kind, at})
		}
	}
	return traces
}

// tracesOf is tracesIn for the matches that a search has dropped.
func (p *past) tracesOf(s *search, dropped []Match) (traces []trace) {
	for _, found := range dropped {
		if !p.isIgnored(s, found) {
			traces = append(traces, trace{found, s.Kind, s.location})
		}
	}
	return traces
}

// firstAlive returns the first trace that is not known to be deleted, or nil. One whose service has yet to answer counts.
func (p *past) firstAlive(traces []trace) *trace {
	type slot struct {
		at state.Location
		id string
	}
	// What shares a key is checked together, since what copied a dead resource's tags is no trace either.
	bySlot, isAlive := map[slot][]Match{}, map[string]bool{}
	for _, t := range traces {
		key := slot{t.at, t.Tags.Resource}
		bySlot[key] = append(bySlot[key], t.Match)
	}
	for _, t := range traces {
		key := slot{t.at, t.Tags.Resource}
		for _, left := range p.dropGone(&search{Resource: &state.Resource{Kind: t.kind}, location: t.at}, bySlot[key]) {
			isAlive[left.ARN] = true
		}
		delete(bySlot, key)
	}
	if i := slices.IndexFunc(traces, func(t trace) bool { return isAlive[t.ARN] }); i >= 0 {
		return &traces[i]
	}
	return nil
}
