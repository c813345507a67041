package function

import (
	"context"
	"fmt"
	"slices"
	"time"

	"function-aws-importer/function/tagging"
)

// A search is the lookup for one resource.
type search struct {
	*decision
	identity tagging.Identity
	region   string
	// candidates passed every fence; fenced failed that of the namespace or the scope.
	candidates, fenced []candidate
}

// resolve decides for each resource. It is the only stage that does I/O.
func (f *Function) resolve(ctx context.Context, j *job) resolution {
	r := resolution{decisions: make([]decision, len(j.resources))}
	var searches []*search
	mayHaveRecords := j.mayHaveRecords()
	for i := range j.resources {
		d := &r.decisions[i]
		*d = decideLocally(&j.resources[i])
		if d.outcome == outcomeNew && d.kind.Findable || d.outcome == outcomeKnown && needsItsTagsBack(d.resource, mayHaveRecords) {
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
		f.lookUp(ctx, j, r.decisions, searches)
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

// needsItsTagsBack reports whether an MR that is about to be created with its
// name must be looked up all the same, lest the provider wipe tags that matter.
func needsItsTagsBack(r *resource, mayHaveRecords bool) bool {
	if r.exists() || !r.kind.Findable {
		return false
	}
	// An earlier run of this step may have passed these in, but so may a tenant.
	passedIn := readOwnTags(r.desiredTags().texts())
	return mayHaveRecords || r.kind.CreateOnlyTags || passedIn.replaces != "" || len(passedIn.records) > 0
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

func (f *Function) lookUp(ctx context.Context, j *job, decisions []decision, searches []*search) {
	ctx, cancel := f.withDeadline(ctx)
	defer cancel()

	var named, owned []*search
	for _, s := range searches {
		if s.name != "" {
			named = append(named, s)
		}
	}
	f.ask(ctx, j, named, byName, nil)

	for _, s := range searches {
		if s.outcome != outcomeRefused && len(s.candidates) == 0 && j.xr.owner != "" && (!s.namesItself() || s.pinned) {
			owned = append(owned, s)
		}
	}
	f.ask(ctx, j, owned, byOwner, newTakers(j, decisions, named))

	for _, s := range searches {
		if s.outcome != outcomeRefused {
			s.conclude(j)
		}
	}
}

// ask lists each search's candidates by one route. Siblings often share a query.
func (f *Function) ask(ctx context.Context, j *job, searches []*search, by route, taken *takers) {
	var queries []tagging.Query
	asked, answerOf := map[string]int{}, make([]int, len(searches))
	for i, s := range searches {
		q := s.query(j, by)
		key := fmt.Sprintf("%q %q %q %q", s.providerConfigKey(), s.region, by, q.Filters)
		if _, ok := asked[key]; !ok {
			asked[key] = len(queries)
			queries = append(queries, q)
		}
		answerOf[i] = asked[key]
	}
	answers := f.options.Finder.Find(ctx, queries)
	for i, s := range searches {
		if answer := answers[answerOf[i]]; answer.Err != nil {
			s.refuse(lookupFailed(answer.Err))
		} else {
			s.route = by
			s.narrow(j, answer.Resources, taken)
		}
	}
}

func (s *search) query(j *job, by route) tagging.Query {
	filters := []tagging.Filter{{Key: tagName, Values: []string{s.name}}, {Key: tagKind, Values: j.kindTags(s.resource)}}
	if by == byOwner {
		filters = []tagging.Filter{{Key: tagOwner, Values: []string{j.xr.owner}}}
		if j.xr.formerOwner != "" && j.xr.formerOwner != j.xr.owner {
			filters[0].Values = append(filters[0].Values, j.xr.formerOwner)
		}
	}
	return tagging.Query{Identity: s.identity, Region: s.region, Filters: append(filters, j.filters...)}
}

// withDeadline ends before the caller's deadline, so that the caller gets a result.
func (f *Function) withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	timeout := f.options.Timeout
	if deadline, ok := ctx.Deadline(); ok {
		left := time.Until(deadline)
		timeout = min(timeout, left-min(time.Second, left/2))
	}
	return context.WithTimeout(ctx, timeout)
}
