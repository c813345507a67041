package tagging

import (
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	turns "function-aws-importer/function/aws/batch"
)

const (
	// burst lets an idle lookup by owner be followed at once by one by name.
	burst = 2
	// After a call for a crowd of parties, more are likely to come. For so long, a call that is part empty waits for them.
	crowd      = 5
	crowdLasts = time.Second
	maxLinger  = 400 * time.Millisecond
)

type quotaKey struct{ account, region string }

// A quota hands out the turns of one account and region. Each call takes one, further pages and retries too.
type quota struct {
	limiter *rate.Limiter
	line    turns.Line
	parties []*party
	// listings are the batches under way, by their tickets' keys. A query that is being listed waits
	// for that to end, and all that have gathered by then share the next listing.
	listings      map[string]*batch
	isDispatching bool
	lastCrowd     time.Time
}

func (f *Finder) quotaOf(q Query) *quota {
	key := quotaKey{q.Identity.account(), q.Region}
	if f.quotas[key] == nil {
		// A rested quota is as good as a new one, so the map holds only busy ones.
		maps.DeleteFunc(f.quotas, func(_ quotaKey, old *quota) bool {
			return len(old.parties) == 0 && old.limiter.Tokens() >= burst
		})
		f.quotas[key] = &quota{limiter: rate.NewLimiter(f.rate, burst), listings: map[string]*batch{}}
	}
	return f.quotas[key]
}

func (q *quota) queuedIn(l lane) (tickets int) {
	for _, p := range q.parties {
		if p.lane == l {
			tickets += len(p.queued)
		}
	}
	return tickets
}

// wake is called, with the mutex held, whenever somebody may have come to want a turn.
func (f *Finder) wake(q *quota) {
	if !q.isDispatching && slices.ContainsFunc(q.parties, (*party).wantsTurn) {
		q.isDispatching = true
		go f.dispatch(q)
	}
}

// dispatch chooses only when the turn has come, so that each call is as full as it can be.
func (f *Finder) dispatch(q *quota) {
	for more := true; more; {
		time.Sleep(q.limiter.Reserve().Delay())
		f.mu.Lock()
		f.giveTurn(q)
		more = slices.ContainsFunc(q.parties, (*party).wantsTurn)
		q.isDispatching = more
		f.mu.Unlock()
	}
}

func (f *Finder) giveTurn(q *quota) {
	waiting := slices.DeleteFunc(slices.Clone(q.parties), func(p *party) bool { return !p.wantsTurn() })
	if len(waiting) == 0 || q.awaitsCompany(waiting) {
		return
	}
	turns.Sort(&q.line, waiting, f.claimOf)
	b := waiting[0].pausedBatch()
	if b == nil {
		b = newBatch(pack(waiting))
		for _, t := range b.tickets {
			f.metrics.queued.Observe(time.Since(t.arrived).Seconds())
		}
		if len(b.parties) >= crowd {
			q.lastCrowd = time.Now()
		}
		go f.run(b)
	}
	b.takeTurn()
}

// awaitsCompany reports whether the turn is better left unused. In a restore, callers come
// back in dribs and drabs, and a call for each few would use up a quota that others need too.
func (q *quota) awaitsCompany(waiting []*party) bool {
	if time.Since(q.lastCrowd) >= crowdLasts {
		return false
	}
	queries, resources := 0, 0
	for _, p := range waiting {
		if p.pausedBatch() != nil || time.Since(p.arrived) >= maxLinger {
			return false
		}
		queries, resources = queries+len(p.queued), resources+expectedOf(p.queued)
	}
	return queries < maxValues && resources < pageSize
}

func (f *Finder) claimOf(p *party) turns.Claim {
	for _, t := range p.front() {
		if earlier := p.quota.listings[t.key]; earlier != nil {
			p.request.AsksFor(earlier.seen[t.key]) // Its own answer will be as long.
		}
	}
	calls := max(float64(len(p.queued))/maxValues, float64(expectedOf(p.queued))/pageSize)
	needs := time.Duration(calls / float64(f.rate) * float64(time.Second))
	return turns.Claim{Request: p.request, Needs: needs, Background: p.lane.background}
}

func (p *party) wantsTurn() bool {
	return p.pausedBatch() != nil || slices.ContainsFunc(p.front(), (*ticket).canBegin)
}

// pausedBatch returns a listing that holds the party up and waits for a turn, or nil. It may be another
// party's, of a query that this one has queued: that must not end only at the other's pace.
func (p *party) pausedBatch() *batch {
	for _, b := range p.batches {
		if b.isPaused {
			return b
		}
	}
	for _, t := range p.front() {
		if b := p.quota.listings[t.key]; b != nil && b.isPaused {
			return b
		}
	}
	return nil
}

func (t *ticket) canBegin() bool { return t.quota.listings[t.key] == nil }
