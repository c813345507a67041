// Package rehearsal has AWS confirm a true Recoverable condition. Now and then it runs a
// rebuild's lookups for an XR in the background, and turns the result into the condition.
package rehearsal

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/crossplane/function-sdk-go/logging"
	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/semaphore"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

const (
	// listingLag lets AWS's listing catch up with new tags.
	listingLag = time.Minute
	// retryAfter leaves a minute of the five that are promised for the next reconcile to come.
	retryAfter = 4 * time.Minute
	maxXRs     = 50_000
	// maxResources are rehearsed at once. Each holds on to its request.
	maxResources = 1000
)

// The results, as the metric's labels.
const (
	passed       = "passed"
	failed       = "failed"
	inconclusive = "inconclusive"
)

// A Scheduler remembers each XR's rehearsals. It is safe for concurrent use.
type Scheduler struct {
	every    time.Duration
	resolver resolve.Resolver
	log      logging.Logger
	results  *prometheus.CounterVec
	running  *semaphore.Weighted

	mu  sync.Mutex
	xrs *simplelru.LRU[string, *memory]
}

// New returns a Scheduler. With a period of zero it rehearses nothing. The registerer may be nil.
func New(every time.Duration, resolver resolve.Resolver, log logging.Logger, registerer prometheus.Registerer) *Scheduler {
	resolver.Background = true
	s := &Scheduler{every: every, resolver: resolver, log: log, running: semaphore.NewWeighted(maxResources)}
	s.xrs, _ = simplelru.NewLRU[string, *memory](maxXRs, nil) // Only a size below one is an error.
	s.results = promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
		Name: "aws_importer_rehearsals_total",
		Help: "Rehearsals of an XR's rebuild, by result.",
	}, []string{"result"})
	for _, result := range []string{passed, failed, inconclusive} {
		s.results.WithLabelValues(result)
	}
	return s
}

// Review takes an XR that observed state calls recoverable, and returns its condition. It starts
// a rehearsal if one is due, but never waits for it. That may require ProviderConfigs first.
func (s *Scheduler) Review(now *state.State, planned []stored.Tags) (state.Condition, []state.Requirement) {
	switch {
	case !rebuild.NeedsLookups(now):
		return now.TrueCondition(state.NeedsNoLookup), nil
	case s.every <= 0:
		return now.TrueCondition(state.RehearsalsAreOff), nil
	case now.XR.AwaitsAncestors:
		// Crossplane drops this response. The planned tags have no sure owner yet, and must not pass for changed ones.
		return now.TrueCondition(state.NotConfirmed), nil
	}
	fingerprint := fingerprintOf(now, planned)
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.memoryOf(now, fingerprint)
	var required []state.Requirement
	if !m.running && !time.Now().Before(m.due) {
		var awaited bool
		if required, awaited = providerConfigsOf(now); !awaited {
			s.start(now, m)
		}
	}
	return m.condition(now), required
}

func (s *Scheduler) memoryOf(now *state.State, fingerprint uint64) *memory {
	key, first := now.XR.String()+" "+now.XR.UID, time.Now().Add(min(listingLag, s.every))
	m, known := s.xrs.Get(key)
	switch {
	case !known:
		m = &memory{fingerprint: fingerprint, due: first}
		s.xrs.Add(key, m)
	case m.fingerprint != fingerprint:
		m.fingerprint, m.due = fingerprint, first
		m.withdrawConfirmation(now)
	}
	return m
}

// providerConfigsOf returns those that lookupRole needs.
func providerConfigsOf(now *state.State) (required []state.Requirement, awaited bool) {
	seen := map[object.Ref]bool{}
	for _, r := range now.Resources {
		if config := r.ProviderConfig(); !seen[config] {
			seen[config] = true
			if choice := account.Choose(now, config); choice.Required {
				required, awaited = append(required, state.Requirement{Ref: config}), awaited || choice.Awaited
			}
		}
	}
	return required, awaited
}

// start leaves the rehearsal due if too many are running.
func (s *Scheduler) start(now *state.State, m *memory) {
	weight := int64(min(len(now.Resources), maxResources))
	if !s.running.TryAcquire(weight) {
		return
	}
	m.running = true
	fingerprint, began := m.fingerprint, time.Now()
	go func() {
		defer s.running.Release(weight)
		result, condition := s.rehearse(now)
		s.mu.Lock()
		defer s.mu.Unlock()
		defer s.results.WithLabelValues(result).Inc()
		if m.running = false; m.fingerprint != fingerprint {
			return // The tags have changed since, and another rehearsal is due.
		}
		m.due = time.Now().Add(s.every)
		if result != passed {
			m.due = time.Now().Add(min(retryAfter, s.every))
		}
		if result != inconclusive {
			m.last, m.unshown, m.overrules, m.began = condition, true, now.XR.Condition, began
		}
	}()
}

func (s *Scheduler) rehearse(now *state.State) (result string, condition state.Condition) {
	log := s.log.WithValues("xr-kind", now.XR.Kind, "xr-namespace", now.XR.Namespace, "xr-name", now.XR.Name)
	defer func() {
		if cause := recover(); cause != nil {
			log.Info("Recovered from a panic in a rehearsal", "panic", fmt.Sprint(cause))
			result = inconclusive
		}
	}()
	switch failures, conclusive := rebuild.Rehearse(context.Background(), &s.resolver, now); {
	case failures.Count() > 0:
		log.Info("A rehearsal failed", "problems", failures.String())
		return failed, state.FalseCondition(problem.ReasonRehearsalFailed, failures)
	case !conclusive:
		return inconclusive, condition
	}
	return passed, now.TrueCondition(state.Confirmed)
}
