// Package resolve is the first stage, and the only one that does I/O.
// It gathers the evidence that the match package asks for, and decides nothing itself.
package resolve

import (
	"context"
	"time"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/jellydator/ttlcache/v3"
	"github.com/prometheus/client_golang/prometheus"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
)

const (
	sightingLasts = time.Hour
	maxSightings  = 10_000
)

// A Resolver is safe for concurrent use.
type Resolver struct {
	Finder *tagging.Finder
	// Checker answers for the account and liveness checks.
	Checker *liveness.Checker
	// Timeout is how long one XR's lookups may take.
	Timeout time.Duration
	// Background lets all other lookups go first.
	Background bool

	// sightings has a match for each lookup that asked for any one resource, and had one. Such a lookup only
	// shows which account a ProviderConfig leads to, so its answer, unlike all others, may be old.
	sightings *ttlcache.Cache[string, tagging.Resource]
}

// Clients reach AWS, or in tests the fake.
type Clients interface {
	aws.ConfigSource
	Connect(id aws.Identity, region string) api.GetResourcesAPIClient
}

// New returns a Resolver that lists so many times a second in each account and region. The registerer may be nil.
func New(clients Clients, callsPerSecond float64, timeout time.Duration, registerer prometheus.Registerer) *Resolver {
	return &Resolver{
		Finder:  tagging.NewFinder(clients.Connect, callsPerSecond, registerer),
		Checker: liveness.New(clients, registerer),
		Timeout: timeout,
		sightings: ttlcache.New(
			ttlcache.WithTTL[string, tagging.Resource](sightingLasts),
			ttlcache.WithCapacity[string, tagging.Resource](maxSightings),
			ttlcache.WithDisableTouchOnHit[string, tagging.Resource](),
		),
	}
}

// Resolve adds to the evidence until match has no more questions.
func (r *Resolver) Resolve(ctx context.Context, s *state.State, evidence *match.Evidence) match.Result {
	result := match.Decide(s, evidence)
	if result.Questions.None() {
		return result
	}
	timeout := r.timeoutWithin(ctx)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	ctx = batch.Begin(ctx)
	g := newGatherer(r, s, evidence, timeout)
	defer g.abandon()
	for !result.Questions.None() && g.gather(ctx, result.Questions) {
		result = match.Decide(s, evidence)
	}
	return result
}

// timeoutWithin ends before the caller's deadline, so that the caller gets a result.
func (r *Resolver) timeoutWithin(ctx context.Context) time.Duration {
	timeout := r.Timeout
	if deadline, ok := ctx.Deadline(); ok {
		left := time.Until(deadline)
		timeout = min(timeout, left-min(time.Second, left/2))
	}
	return timeout
}
