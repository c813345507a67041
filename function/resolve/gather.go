package resolve

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
)

// lingerPerResource is how long the other answers are awaited after one has come. A large
// XR takes long to decide, and would else be decided anew for each of its locations.
const lingerPerResource = 200 * time.Microsecond

// A gatherer fills the evidence of one request. Calls to AWS run in the background,
// but only the request's own goroutine touches the evidence.
//
// For example, an XR has resources in two regions. Both are listed at once. When the first listing arrives, match
// runs again and asks whether those matches are alive, so that call is made while the second listing is still under way.
type gatherer struct {
	*Resolver
	state    *state.State
	evidence *match.Evidence

	// asked holds the keys of the questions that have been put to AWS.
	asked    map[string]bool
	underWay int
	// arrivals gives a function that files an answer in the evidence.
	arrivals chan func()
	// listingsEnd comes before the request's deadline, lest a match that was listed at the last moment go unchecked.
	listingsEnd time.Time
}

func newGatherer(r *Resolver, s *state.State, evidence *match.Evidence, timeout time.Duration) *gatherer {
	g := &gatherer{Resolver: r, state: s, evidence: evidence, asked: map[string]bool{}, arrivals: make(chan func())}
	if s.Checks.Liveness {
		timeout -= timeout / 20
	}
	g.listingsEnd = time.Now().Add(timeout)
	return g
}

// gather returns soon after it has any new evidence, so that a slow
// location uses up no other's time. It returns false if no more can come.
func (g *gatherer) gather(ctx context.Context, questions match.Questions) bool {
	if len(questions.Accounts) > 0 {
		g.chooseAccounts(questions.Accounts)
		return true
	}
	if g.recall(questions.Lookups) {
		return true
	}
	g.askCallers(ctx, questions.Callers)
	g.askListings(ctx, questions.Lookups)
	g.askLiveness(ctx, questions.Probes)
	return g.awaitArrival()
}

func (g *gatherer) chooseAccounts(configs []object.Ref) {
	for _, config := range configs {
		g.evidence.Accounts[config] = account.Choose(g.state, config)
	}
}

func (g *gatherer) identityAt(at state.Location) aws.Identity {
	return g.evidence.Accounts[at.ProviderConfig].Identity
}

func (g *gatherer) askCallers(ctx context.Context, locations []state.Location) {
	for _, at := range locations {
		key := at.ProviderConfig.String()
		if g.asked[key] {
			continue
		}
		g.asked[key] = true
		identity := g.identityAt(at)
		g.inBackground(func() func() {
			caller, _ := g.Checker.Account(ctx, identity, at.Region) // With no answer, the check is left out.
			return func() { g.evidence.Callers[key] = caller }
		})
	}
}

// A lookupGroup is what goes to the Finder together, and so shares calls.
type lookupGroup struct{ who, region string }

func (g *gatherer) askListings(ctx context.Context, lookups []match.Lookup) {
	groups := map[lookupGroup][]match.Lookup{}
	for _, lookup := range lookups {
		if key := lookup.Key(); !g.asked[key] {
			g.asked[key] = true
			group := lookupGroup{g.evidence.Accounts[lookup.ProviderConfig].Who, lookup.Region}
			groups[group] = append(groups[group], lookup)
		}
	}
	if len(groups) == 0 {
		return
	}
	owned := g.state.FindableByRegion()
	for _, lookups := range groups {
		queries := make([]tagging.Query, len(lookups))
		for i, lookup := range lookups {
			queries[i] = tagging.Query{
				Identity:   g.identityAt(lookup.Location),
				Region:     lookup.Region,
				Filters:    lookup.Filters,
				Background: g.Background,
				AnyOne:     lookup.AnyOne,
			}
			if lookup.ListsOwner() {
				queries[i].Expected = owned[lookup.Region]
			}
		}
		g.inBackground(func() func() {
			ctx, cancel := context.WithDeadline(ctx, g.listingsEnd)
			defer cancel()
			answers := g.Finder.Find(ctx, queries)
			return func() { g.fileListings(lookups, answers) }
		})
	}
}

func (g *gatherer) fileListings(lookups []match.Lookup, answers []tagging.Answer) {
	for i, answer := range answers {
		listing := lookups[i].Listing(g.state, answer.Resources)
		if answer.Err != nil {
			cause, _ := errors.AsType[*aws.Error](answer.Err)
			listing.Failure, listing.IsDenied = problem.LookupFailed(answer.Err), cause.Kind == aws.Denied
		}
		if lookups[i].AnyOne && len(listing.Resources) > 0 {
			g.sightings.Set(lookups[i].Key(), listing.Resources[0], ttlcache.DefaultTTL)
		}
		g.evidence.Listings[lookups[i].Key()] = listing
	}
}

// recall answers the lookups for any one resource that have had a match lately, and reports whether there were any.
func (g *gatherer) recall(lookups []match.Lookup) (hasAnswered bool) {
	for _, lookup := range lookups {
		if !lookup.AnyOne {
			continue
		}
		if sighting := g.sightings.Get(lookup.Key()); sighting != nil {
			g.evidence.Listings[lookup.Key()] = &match.Listing{Resources: []tagging.Resource{sighting.Value()}}
			hasAnswered = true
		}
	}
	return hasAnswered
}

func (g *gatherer) askLiveness(ctx context.Context, questions []match.Probe) {
	var keys []string
	var probes []liveness.Probe
	for _, q := range questions {
		key := q.Key()
		if g.asked[key] {
			continue
		}
		g.asked[key] = true
		keys = append(keys, key)
		probes = append(probes, liveness.Probe{Identity: g.identityAt(q.Location), Region: q.Region, Kind: q.Kind, ARN: q.ARN})
	}
	if len(probes) == 0 {
		return
	}
	g.inBackground(func() func() {
		answers := g.Checker.Liveness(ctx, probes)
		return func() {
			for i, key := range keys {
				g.evidence.Liveness[key] = answers[i]
			}
		}
	})
}

// inBackground runs a call, which returns the function that files its answer.
func (g *gatherer) inBackground(call func() (file func())) {
	g.underWay++
	go func() {
		var file func()
		defer func() {
			// RunFunction recovers only its own goroutine, so a panic is handed over to that.
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				file = func() { panic(report) }
			}
			g.arrivals <- file
		}()
		file = call()
	}()
}

// awaitArrival files the next answer, and those that follow it closely.
func (g *gatherer) awaitArrival() bool {
	if g.underWay == 0 {
		return false
	}
	g.file(<-g.arrivals)
	for lingering := time.After(lingerPerResource * time.Duration(len(g.state.Resources))); g.underWay > 0; {
		select {
		case arrival := <-g.arrivals:
			g.file(arrival)
		case <-lingering:
			return true
		}
	}
	return true
}

func (g *gatherer) file(arrival func()) {
	g.underWay--
	arrival()
}

// abandon lets the calls that are under way end with nobody waiting for them.
func (g *gatherer) abandon() {
	for range g.underWay {
		go func() { <-g.arrivals }()
	}
}
