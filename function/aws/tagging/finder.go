package tagging

import (
	"context"
	"slices"
	"sync"
	"time"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	turns "function-aws-importer/function/aws/batch"
)

const maxQueue = 20_000

// A ConnectFunc returns a client that makes one attempt a call.
type ConnectFunc func(id Identity, region string) api.GetResourcesAPIClient

// A Finder answers queries. Those for one identity and region share calls.
type Finder struct {
	connect ConnectFunc
	rate    rate.Limit
	metrics metrics

	// mu guards all that changes in the quotas, and in their parties, tickets and batches.
	mu     sync.Mutex
	quotas map[quotaKey]*quota
	// longAnswers has their last sizes, by the query's key. It only steers the merging.
	longAnswers *simplelru.LRU[string, int]
}

// A lane is what queries must have in common to share a call.
type lane struct {
	identity, region string
	background       bool
}

// A party is the queries that one call of Find has for one lane.
type party struct {
	lane    lane
	request *turns.Request
	quota   *quota
	arrived time.Time
	// queued are the tickets that are in no batch yet.
	queued []*ticket
	// batches are under way, and have some of its tickets.
	batches []*batch
}

// A ticket is one query on its way.
type ticket struct {
	*party
	query Query
	// key is the same for tickets that get the same answer.
	key      string
	expected int
	answer   chan Answer
	batch    *batch
	left     bool
}

// NewFinder returns a Finder that makes so many calls a second to each account
// and region. The registerer may be nil.
func NewFinder(connect ConnectFunc, callsPerSecond float64, registerer prometheus.Registerer) *Finder {
	longAnswers, _ := simplelru.NewLRU[string, int](maxLongAnswers, nil) // Only a size below one is an error.
	return &Finder{
		connect:     connect,
		rate:        rate.Limit(callsPerSecond),
		metrics:     newMetrics(registerer),
		quotas:      map[quotaKey]*quota{},
		longAnswers: longAnswers,
	}
}

// Find answers each query from a listing that begins after Find is called. It
// retries throttled and stalled calls until ctx ends.
func (f *Finder) Find(ctx context.Context, queries []Query) []Answer {
	tickets, parties := f.enqueue(turns.RequestOf(ctx), queries)
	defer f.dismiss(parties)
	answers := make([]Answer, len(queries))
	for i, t := range tickets {
		answers[i] = f.await(ctx, t)
	}
	return answers
}

func (f *Finder) await(ctx context.Context, t *ticket) Answer {
	for {
		var impatient <-chan time.Time
		if t.party != nil && t.query.Patience > 0 {
			left := t.query.Patience - f.silenceFor(t)
			if left <= 0 {
				return f.leave(t, false)
			}
			impatient = time.After(left)
		}
		select {
		case answer := <-t.answer:
			return answer
		case <-ctx.Done():
			return f.leave(t, true)
		case <-impatient:
		}
	}
}

// silenceFor returns how long AWS has owed a page of the ticket's listing, or of the one that it waits for.
func (f *Finder) silenceFor(t *ticket) time.Duration {
	f.mu.Lock()
	defer f.mu.Unlock()
	if b := t.quota.listings[t.key]; b != nil && !b.askedAt.IsZero() {
		return min(time.Since(b.askedAt), time.Since(t.arrived))
	}
	return 0
}

// enqueue adds all queries at once, so that they can share the first call.
func (f *Finder) enqueue(request *turns.Request, queries []Query) ([]*ticket, map[lane]*party) {
	f.mu.Lock()
	defer f.mu.Unlock()
	tickets, parties, room := make([]*ticket, len(queries)), map[lane]*party{}, map[lane]int{}
	for i, q := range queries {
		t := &ticket{query: q, answer: make(chan Answer, 1)}
		tickets[i] = t
		if err := q.check(); err != nil {
			t.answer <- Answer{Err: err}
			continue
		}
		l := lane{q.Identity.fingerprint(), q.Region, q.Background}
		if parties[l] == nil {
			parties[l] = &party{lane: l, request: request, quota: f.quotaOf(q), arrived: time.Now()}
			parties[l].quota.parties = append(parties[l].quota.parties, parties[l])
			room[l] = maxQueue - parties[l].quota.queuedIn(l)
		}
		if room[l]--; room[l] < 0 {
			t.answer <- Answer{Err: queueFull(q.Region)}
			continue
		}
		t.party, t.key = parties[l], q.key(l)
		lastSize, _ := f.longAnswers.Get(t.key)
		t.expected = max(1, q.Expected, lastSize)
		t.queued = append(t.queued, t)
	}
	for _, p := range parties {
		p.request.AsksFor(expectedOf(p.queued))
		f.wake(p.quota)
	}
	return tickets, parties
}

// leave gives up on a ticket, and stops its batch if nobody else waits for it.
func (f *Finder) leave(t *ticket, isOutOfTime bool) Answer {
	f.mu.Lock()
	defer f.mu.Unlock()
	select {
	case answer := <-t.answer:
		return answer
	default:
	}
	t.left = true
	why := t.explainTimeout()
	why.Unfinished = isOutOfTime
	switch {
	case t.batch != nil:
		if t.batch.waiting--; t.batch.waiting == 0 {
			t.batch.cancel()
		}
	case isOutOfTime:
		t.queued = nil // Its party's other tickets are about to leave too.
	default:
		t.queued = slices.DeleteFunc(t.queued, func(other *ticket) bool { return other == t })
	}
	return Answer{Err: why}
}

func (f *Finder) dismiss(parties map[lane]*party) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, p := range parties {
		p.quota.parties = slices.DeleteFunc(p.quota.parties, func(other *party) bool { return other == p })
	}
}

func expectedOf(tickets []*ticket) (resources int) {
	for _, t := range tickets {
		resources += t.expected
	}
	return resources
}
