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
	switch {
	case found == nil:
		return nil
	case found.Tags.Owner != "" && !p.XR.Owns(&found.Tags):
		return problem.TwinByName(found.ARN, found.Tags.Owner, found.Tags.Scope, p.Input.Scope)
	}
	return problem.Twin(found.ARN, found.Tags.Scope, p.Input.Scope)
}

// pinnedToAnothers keeps the provider from writing our scope or owner over another's. An external name is no more
// a proof of ownership than a metadata.name is, so otherScopes and create don't get past this.
func (p *past) pinnedToAnothers(d Decision) *problem.Problem {
	s := p.searches[d.Resource]
	if s == nil || d.MeetsNamesake {
		return nil
	}
	var traces []trace
	// The ignore list means nothing to a pinned resource.
	for _, found := range slices.Concat(s.foreign, s.matches) {
		if _, isScoped := p.scopedWhileWeAreNot([]Match{found}); isScoped || len(s.matches) == 0 {
			traces = append(traces, trace{found, s.Kind, s.location})
		}
	}
	switch found := p.firstAlive(traces); {
	case found == nil:
		return nil
	case p.inOtherScope(found.Match), !p.isForeign(s, found.Match):
		return problem.PinnedToOtherScope(found.ARN, found.Tags.Scope)
	default:
		return problem.PinnedToOtherTenant(found.ARN, found.Tags.Owner)
	}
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
	if d.MeetsNamesake || !p.isInOtherScopesRecord(d) {
		return nil
	}
	return problem.WouldTakeOver(d.IDOnAWS())
}

func (p *past) isInOtherScopesRecord(d Decision) bool {
	key, name := stored.RecordKey(d.ID), d.IDOnAWS()
	hasName := func(t trace) bool { return stored.DecodeRecord(t.Tags.Records[key]) == name }
	isAtStake := name != "" && len(p.twins) > 0 && d.Policies().Allow("Update")
	return isAtStake && !slices.ContainsFunc(p.ours, hasName) && p.firstAlive(keep(p.twins, hasName)) != nil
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
