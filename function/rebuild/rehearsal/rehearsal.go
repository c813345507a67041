// Package rehearsal has AWS confirm a true Recoverable condition. Now and then it runs a
// rebuild's lookups for an XR in the background, and turns the result into the condition.
package rehearsal

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/crossplane/function-sdk-go/logging"
	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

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
	// defaultMemory is room for some 2,000 resources.
	defaultMemory = 40 << 20
	// firstLook is how soon a reconcile is wanted after a rehearsal has begun.
	firstLook = 2 * time.Second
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

	mu   sync.Mutex
	xrs  *simplelru.LRU[string, *memory]
	room room
}

// New returns a Scheduler. With a period of zero it rehearses nothing. The rehearsals that run
// at once hold about so many bytes, or a default for zero. The registerer may be nil.
func New(
	every time.Duration,
	bytes int64,
	resolver resolve.Resolver,
	log logging.Logger,
	registerer prometheus.Registerer,
) *Scheduler {
	resolver.Background = true
	s := &Scheduler{every: every, resolver: resolver, log: log, room: room{free: cmp.Or(bytes, defaultMemory)}}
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

// A Review is what rehearsals say of an XR.
type Review struct {
	state.Condition
	// Required is what Crossplane must send before a rehearsal that is due can start.
	Required []state.Requirement
	// NewsIn is when another reconcile could change an unconfirmed condition. It is zero if there is no hurry.
	NewsIn time.Duration
}

// Review takes an XR that observed state calls recoverable. It starts a rehearsal if one is due, but never waits for it.
func (s *Scheduler) Review(now *state.State, planned []stored.Tags) Review {
	switch {
	case !rebuild.NeedsLookups(now):
		return Review{Condition: now.TrueCondition(state.NeedsNoLookup)}
	case s.every <= 0:
		return Review{Condition: now.TrueCondition(state.RehearsalsAreOff)}
	case now.XR.AwaitsAncestors:
		// Crossplane drops this response. The planned tags have no sure owner yet, and must not pass for changed ones.
		return Review{Condition: notRehearsed}
	}
	key, hash := now.XR.String()+" "+now.XR.UID, hashOf(now, planned)
	s.mu.Lock()
	defer s.mu.Unlock()
	m, isKnown := s.xrs.Get(key)
	if !isKnown {
		m = &memory{}
		s.xrs.Add(key, m)
	}
	m.catchUp(now.XR.Condition, hash, time.Now().Add(min(listingLag, s.every)))
	review := Review{Condition: m.condition(now)}
	if m.began.IsZero() && !time.Now().Before(m.due) {
		var awaited bool
		review.Required, awaited = providerConfigsOf(now)
		if !awaited {
			s.start(key, now, m)
		}
	}
	switch {
	case review.IsTrue():
	case m.began.IsZero():
		review.NewsIn = max(time.Until(m.due), 0)
	default:
		review.NewsIn = max(time.Since(m.began), firstLook) // The longer AWS takes, the less often the XR is reconciled.
	}
	return review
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

// start leaves the rehearsal due if there is no room for it. The caller holds the mutex.
func (s *Scheduler) start(key string, now *state.State, m *memory) {
	leave := s.room.enter(key, m.due, now.DetachedSize())
	if leave == nil {
		return
	}
	m.began = time.Now()
	era, hash, detached := m.era, m.hash, now.Detached()
	log := s.log.WithValues("xr-kind", now.XR.Kind, "xr-namespace", now.XR.Namespace, "xr-name", now.XR.Name)
	go func() {
		outcome, condition := s.rehearse(detached, hash, log)
		s.mu.Lock()
		defer s.mu.Unlock()
		leave()
		if m.era == era {
			s.record(m, outcome, result{Condition: condition, over: detached.XR.Condition.Reason, began: m.began}, log)
		}
		m.began = time.Time{}
		s.results.WithLabelValues(outcome).Inc()
	}()
}

func (s *Scheduler) record(m *memory, outcome string, r result, log logging.Logger) {
	m.due = time.Now().Add(s.every)
	if outcome != passed {
		m.due = time.Now().Add(min(retryAfter, s.every))
	}
	if outcome != inconclusive {
		m.pending, m.inconclusive = &r, 0
		return
	}
	m.inconclusive++
	if m.inconclusive >= maxInconclusive && (m.pending == nil || m.pending.IsTrue()) {
		log.Info(
			"No rehearsal has had a usable answer lately, so the XR counts as not rehearsed",
			"rehearsals",
			m.inconclusive,
			"problems",
			r.Message,
		)
		m.pending = &result{Condition: withdrawn}
	}
}

// rehearse returns an inconclusive rehearsal's trouble as the condition's message.
func (s *Scheduler) rehearse(now *state.State, hash string, log logging.Logger) (outcome string, condition state.Condition) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Info("Recovered from a panic in a rehearsal", "panic", fmt.Sprint(cause))
			outcome = inconclusive
		}
	}()
	switch failures, unanswered := rebuild.Rehearse(context.Background(), &s.resolver, now); {
	case failures.Count() > 0:
		log.Info("A rehearsal failed", "problems", failures.String())
		return failed, now.FalseCondition(problem.ReasonRehearsalFailed, failures)
	case unanswered.Count() > 0:
		return inconclusive, state.Condition{Message: unanswered.String()}
	}
	return passed, now.TrueCondition(state.Confirmed(hash))
}
