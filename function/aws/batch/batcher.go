// Package batch merges the questions of many callers into few calls to AWS, keeps to AWS's quotas, and decides
// whose call goes next. No answer is cached: each comes from a call that began after the question was asked.
//
// A question becomes a ticket, and the tickets that one caller has for one lane are a party. Parties wait at their
// quota, which hands out a turn for each call. A turn either fetches the next page of a listing that is under way, or
// begins a listing with as many queued tickets as fit in a call. When a listing ends, each ticket gets its matches.
//
//	queued ──turn──> in a listing ──last page, or an error──> answered
//	   ^               │      ^
//	   └──too long─────┤      │
//	                   └──────┘ a rejected call is split in two
//
// A ticket leaves from either state when its caller's time is up.
//
// For example, XR a asks for the names x and y, and XR b for y and z, while the quota is used up. At the next turn
// one call asks for x, y and z. If XR c asks for y while that listing is on its second page, c waits for the
// listing to end, and shares the following one with all who have asked for y by then.
package batch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/prometheus/client_golang/prometheus"
)

// MaxQueue is how many questions may wait in one lane.
const MaxQueue = 20_000

// ErrQueueFull is the outcome of a question that found MaxQueue others waiting.
var ErrQueueFull = errors.New("the queue is full")

// A Batcher answers the questions of one adapter. It is safe for concurrent use.
type Batcher[I Item] struct {
	waits prometheus.Observer

	// mu guards all that changes in the queues, and in their parties, tickets and listings.
	mu     sync.Mutex
	queues map[Quota]*queue[I]
	// longAnswers has the last size of each answer that was far longer than expected.
	longAnswers *simplelru.LRU[questionKey, int]
}

// New returns a Batcher. The observer, which may be nil, gets the seconds that each question waited for its first call.
func New[I Item](waits prometheus.Observer) *Batcher[I] {
	if waits == nil {
		waits = prometheus.ObserverFunc(func(float64) {})
	}
	longAnswers, _ := simplelru.NewLRU[questionKey, int](maxLongAnswers, nil) // Only a size below one is an error.
	return &Batcher[I]{waits: waits, queues: map[Quota]*queue[I]{}, longAnswers: longAnswers}
}

// Ask returns an outcome for each question, at the latest when ctx ends.
func (b *Batcher[I]) Ask(ctx context.Context, questions []Question[I]) []Outcome[I] {
	tickets := make([]*ticket[I], len(questions))
	for i, q := range questions {
		key := questionKey{lane: q.Lane, filters: fmt.Sprintf("%q", q.Filters)}
		tickets[i] = &ticket[I]{Question: q, key: key, outcome: make(chan Outcome[I], 1)}
	}
	parties := b.enqueue(requestOf(ctx), tickets)
	defer b.dismiss(parties)
	outcomes := make([]Outcome[I], len(tickets))
	for i, t := range tickets {
		outcomes[i] = b.await(ctx, t)
	}
	return outcomes
}

type partyKey struct {
	quota Quota
	lane  Lane
}

// enqueue adds all tickets at once, so that they can share the first call.
func (b *Batcher[I]) enqueue(r *request, tickets []*ticket[I]) map[partyKey]*party[I] {
	b.mu.Lock()
	defer b.mu.Unlock()
	parties := map[partyKey]*party[I]{}
	room := map[partyKey]int{}
	items := 0
	for _, t := range tickets {
		if t.Err != nil {
			t.outcome <- Outcome[I]{Err: t.Err}
			continue
		}
		key := partyKey{quota: t.Quota, lane: t.Lane}
		if parties[key] == nil {
			q := b.queueFor(key.quota)
			parties[key] = &party[I]{lane: key.lane, shape: t.Shape, request: r, queue: q, arrived: time.Now()}
			q.parties = append(q.parties, parties[key])
			room[key] = MaxQueue - q.queuedIn(key.lane)
		}
		if room[key] <= 0 {
			t.outcome <- Outcome[I]{Err: ErrQueueFull}
			continue
		}
		room[key]--
		lastSize, _ := b.longAnswers.Get(t.key)
		t.size = max(1, t.Expected, lastSize)
		t.party = parties[key]
		t.party.queued = append(t.party.queued, t)
		items += t.size
	}
	r.asksFor(items)
	for _, p := range parties {
		b.wake(p.queue)
	}
	return parties
}

func (b *Batcher[I]) await(ctx context.Context, t *ticket[I]) Outcome[I] {
	select {
	case outcome := <-t.outcome:
		return outcome
	case <-ctx.Done():
		return b.leave(t)
	}
}

func (b *Batcher[I]) dismiss(parties map[partyKey]*party[I]) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, p := range parties {
		p.queue.parties = without(p.queue.parties, p)
	}
}

func without[T comparable](all []T, unwanted T) []T {
	return slices.DeleteFunc(all, func(each T) bool { return each == unwanted })
}
