// Package resolve is the first stage, and the only one that does I/O.
// It gathers the evidence that the match package asks for, and decides nothing itself.
package resolve

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"function-aws-importer/function/internal/resolve/match"
	"function-aws-importer/function/internal/services"
	"function-aws-importer/function/internal/state"
	"function-aws-importer/function/internal/turns"
	"function-aws-importer/function/tagging"
)

// A Resolver is safe for concurrent use.
type Resolver struct {
	Finder *tagging.Finder
	// Checker answers for the account and liveness checks. It may be nil if neither is made.
	Checker *services.Checker
	Timeout time.Duration
	// Background lets all other lookups go first.
	Background bool
}

// New returns a Resolver. The clients and the registerer may be nil.
func New(
	finder *tagging.Finder,
	clients tagging.ConfigSource,
	timeout time.Duration,
	registerer prometheus.Registerer,
) *Resolver {
	r := &Resolver{Finder: finder, Timeout: timeout}
	if clients != nil {
		r.Checker = services.New(clients, registerer)
	}
	return r
}

// Possible returns those of the checks that it can gather evidence for.
func (r *Resolver) Possible(checks state.Checks) state.Checks {
	if r.Checker == nil {
		checks.Account, checks.Liveness = false, false
	}
	return checks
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
	ctx = turns.Begin(ctx)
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
