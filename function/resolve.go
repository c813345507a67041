package function

import (
	"context"
	"slices"

	"function-aws-importer/function/tagging"
)

// resolve decides for each resource. It is the only stage that does I/O.
func (f *Function) resolve(ctx context.Context, j *job) resolution {
	r := resolution{decisions: make([]decision, len(j.resources))}
	var searches []*search
	for i := range j.resources {
		d := &r.decisions[i]
		*d = decideLocally(&j.resources[i])
		if d.outcome == outcomeNew && d.kind.Findable || d.outcome == outcomeKnown && j.needsItsTagsBack(d.resource) {
			searches = append(searches, &search{decision: d})
		}
	}
	if r.usedAWS = len(searches) > 0; r.usedAWS {
		accounts := newAccounts(j)
		searches = slices.DeleteFunc(searches, func(s *search) bool { return !f.locate(j, accounts, s) })
		r.configs = accounts.wanted
		if accounts.waiting {
			// Crossplane calls again with the ProviderConfigs, unless a result is fatal.
			postpone(r.decisions)
			return r
		}
		f.lookUp(ctx, j, searches)
	}
	resolveRecords(j, r.decisions)
	refuseSecondTakers(j, r.decisions)
	return r
}

func decideLocally(r *resource) decision {
	d := decision{resource: r, outcome: outcomeKnown}
	switch {
	case r.observedName != "":
		d.externalName = r.observedName
	case r.desiredName != "":
		d.externalName = r.desiredName
	default:
		d.outcome = outcomeNew
	}
	if r.skip {
		d.outcome = outcomeSkipped
	}
	return d
}

// needsItsTagsBack reports whether an MR that is about to get its name from the
// desired state must be looked up all the same, lest the provider wipe tags that matter.
func (j *job) needsItsTagsBack(r *resource) bool {
	if r.observedName != "" || !r.kind.Findable {
		return false
	}
	// An earlier run of this step may have passed these in, but so may a tenant.
	passedIn := readOwnTags(r.desiredTags().texts())
	return !r.exists() && j.mayHoldLostTags(r) || passedIn.replaces != "" || len(passedIn.records) > 0 || r.kind.CreateOnlyTags && passedIn.count() > 0
}

// mayHoldLostTags reports whether a rebuild needs the resource's tags even if it has its name.
// With a scope, the records of a stage that isn't desired yet are promised to come back too.
func (j *job) mayHoldLostTags(r *resource) bool {
	return j.needsRecords || r.kind.CreateOnlyTags || j.xr.owner != "" && j.in.Scope != "" && r.canCarry()
}

func postpone(decisions []decision) {
	for i := range decisions {
		if d := &decisions[i]; d.outcome == outcomeNew || d.outcome == outcomeRefused {
			d.outcome, d.problem = outcomeWaiting, nil
		}
	}
}

// locate finds the search's account and region, or decides without it.
func (f *Function) locate(j *job, accounts *accounts, s *search) bool {
	if s.region = f.regionOf(s.resource); s.region == "" {
		s.outcome, s.problem = outcomeWaiting, noRegion
		return false
	}
	p := j.blocked
	if p == nil {
		s.identity, p = accounts.identityFor(s.resource)
	}
	if p != nil {
		s.refuse(p)
	}
	return p == nil
}

// regionOf returns where AWS lists the resource.
func (f *Function) regionOf(r *resource) string {
	switch region := r.region(); {
	case !r.kind.Global:
		return region
	case tagging.IsRegion(region):
		return r.kind.HomeRegion(region)
	}
	return r.kind.HomeRegion(f.options.Region)
}
