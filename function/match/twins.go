package match

import (
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// These signs of a past are resources that another scope or owner has.

// twin is for a mistyped or forgotten scope. A second live cluster looks the same, and is told apart only by otherScopes.
func (p *past) twin(d Decision) *problem.Problem {
	if p.hasOwnResource || !d.FoundNothing {
		return nil
	}
	found := p.firstTwin()
	if s := p.searches[d.Resource]; found == nil && s != nil {
		found = p.firstAlive(p.twinsMetBy(s)) // An XR with no owner has only its names.
	}
	if found == nil {
		return nil
	}
	return problem.Twin(found.ARN, found.Tags.Scope, p.Input.Scope)
}

// pinnedToTwin keeps the provider from writing a mistyped scope over the right one.
func (p *past) pinnedToTwin(d Decision) *problem.Problem {
	s := p.searches[d.Resource]
	var twins []trace
	// The ignore list means nothing to a pinned resource.
	for _, found := range slices.Concat(s.foreign, s.matches) {
		if t := (trace{found, s.Kind, s.location}); p.isUnannounced(t) && !p.inOtherNamespace(s, found) {
			twins = append(twins, t)
		}
	}
	if p.hasOwnResource || len(twins) == 0 {
		return nil
	}
	if found := p.firstAlive(twins); found != nil {
		return problem.PinnedToTwin(found.ARN, found.Tags.Scope, p.Input.Scope)
	}
	return nil
}

func (p *past) twinsMetBy(s *search) []trace {
	return keep(p.tracesOf(s, s.foreign), func(t trace) bool {
		return p.isUnannounced(t) && !p.inOtherNamespace(s, t.Match) && !p.isClusterScopedXRs(t.Match)
	})
}

// isUnannounced reports whether the trace has a scope that no setting names.
func (p *past) isUnannounced(t trace) bool {
	scope := t.Tags.Scope
	return scope != "" && scope != p.Input.Scope && scope != p.Input.FormerScope && !p.Input.IsOtherScope(scope)
}

// nameInOtherScopesRecord is for a role with a fixed name. AWS lists no roles, so only a record can show that another
// scope has that name, and the provider would take the role over. Where our own record has the name too, the two share it already.
func (p *past) nameInOtherScopesRecord(d Decision) *problem.Problem {
	key := stored.RecordKey(d.ID)
	hasName := func(t trace) bool { return stored.DecodeRecord(t.Tags.Records[key]) == d.Name }
	if len(p.twins) == 0 || !d.Policies().Allow("Update") || slices.ContainsFunc(p.ours, hasName) {
		return nil
	}
	if p.firstAlive(keep(p.twins, hasName)) == nil {
		return nil
	}
	return problem.WouldTakeOver(d.Name)
}

// clusterScopedOwner is for a tenant's XR that has met what a cluster-scoped XR owned, by its name or through migrateFrom.
func (p *past) clusterScopedOwner(d Decision) *problem.Problem {
	var traces []trace
	if s := p.searches[d.Resource]; s != nil {
		traces = p.tracesOf(s, s.foreign)
	}
	if p.XR.ClusterScopedOwner != "" && ReadsRecords(d.Resource) {
		for _, at := range p.RecordLocations(d.Resource) {
			traces = append(traces, p.carriersIn(at.Location, stored.RecordKey(d.ID))...)
		}
	}
	found := p.firstAlive(keep(traces, func(t trace) bool { return p.isClusterScopedXRs(t.Match) && !p.inOtherScope(t.Match) }))
	if found == nil {
		return nil
	}
	return problem.OwnedByClusterScopedXR(found.ARN, found.Tags.Owner)
}

// carriersIn returns what the owner's listing has with the record.
func (p *past) carriersIn(at state.Location, key string) (carriers []trace) {
	if listing := p.owned[at]; listing != nil {
		for _, id := range listing.carriersOf(key) {
			carriers = append(carriers, p.tracesIn(at, listing.under(id))...)
		}
	}
	return carriers
}
