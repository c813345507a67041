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

// A Batcher answers the questions for one API. It is safe for concurrent use.
type Batcher[Q any, I Item] struct {
	api   API[Q, I]
	waits prometheus.Observer

	// mu guards all that changes in the queues, and in their parties, tickets and listings.
	mu     sync.Mutex
	queues map[Quota]*queue[Q, I]
	// longAnswers has the last size of each answer that was far longer than expected.
	longAnswers *simplelru.LRU[questionKey, int]
}

// New returns a Batcher. The observer, which may be nil, gets the seconds that each question waited for its first call.
func New[Q any, I Item](api API[Q, I], waits prometheus.Observer) *Batcher[Q, I] {
	if waits == nil {
		waits = prometheus.ObserverFunc(func(float64) {})
	}
	longAnswers, _ := simplelru.NewLRU[questionKey, int](maxLongAnswers, nil) // Only a size below one is an error.
	return &Batcher[Q, I]{api: api, waits: waits, queues: map[Quota]*queue[Q, I]{}, longAnswers: longAnswers}
}

// Ask returns an outcome for each question, at the latest when ctx ends.
func (b *Batcher[Q, I]) Ask(ctx context.Context, questions []Q) []Outcome[I] {
	var askable []*ticket[Q, I]
	tickets := make([]*ticket[Q, I], len(questions))
	for i, question := range questions {
		traits, err := b.api.Describe(question)
		tickets[i] = newTicket[Q, I](question, traits)
		if err != nil {
			tickets[i].outcome <- Outcome[I]{Err: err}
			continue
		}
		askable = append(askable, tickets[i])
	}
	parties := b.enqueue(requestOf(ctx), askable)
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
func (b *Batcher[Q, I]) enqueue(r *request, tickets []*ticket[Q, I]) map[partyKey]*party[Q, I] {
	b.mu.Lock()
	defer b.mu.Unlock()
	parties := map[partyKey]*party[Q, I]{}
	room := map[partyKey]int{}
	items := 0
	for _, t := range tickets {
		key := partyKey{quota: t.traits.Quota, lane: t.traits.Lane}
		if parties[key] == nil {
			q := b.queueFor(key.quota)
			parties[key] = &party[Q, I]{lane: key.lane, shape: t.traits.Shape, request: r, queue: q, arrived: time.Now()}
			q.parties = append(q.parties, parties[key])
			room[key] = MaxQueue - q.queuedIn(key.lane)
		}
		if room[key] <= 0 {
			t.outcome <- Outcome[I]{Err: ErrQueueFull, Unfinished: true}
			continue
		}
		room[key]--
		lastSize, _ := b.longAnswers.Get(t.key)
		t.expected = max(1, t.traits.Expected, lastSize)
		t.party = parties[key]
		t.party.queued = append(t.party.queued, t)
		items += t.expected
	}
	r.asksFor(items)
	for _, p := range parties {
		b.wake(p.queue)
	}
	return parties
}

func (b *Batcher[Q, I]) await(ctx context.Context, t *ticket[Q, I]) Outcome[I] {
	for {
		select {
		case outcome := <-t.outcome:
			return outcome
		case <-ctx.Done():
			return b.leave(t, true)
		case <-b.patienceTimer(t):
			if b.patienceLeft(t) <= 0 {
				return b.leave(t, false)
			}
		}
	}
}

func (b *Batcher[Q, I]) dismiss(parties map[partyKey]*party[Q, I]) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, p := range parties {
		p.queue.parties = without(p.queue.parties, p)
	}
}

func without[T comparable](all []T, unwanted T) []T {
	return slices.DeleteFunc(all, func(each T) bool { return each == unwanted })
}
