package tagging

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
)

// A batch is the tickets that one listing answers. They are of one lane.
type batch struct {
	tickets []*ticket
	// distinct has the first ticket for each key.
	distinct []*ticket
	parties  []*party
	quota    *quota
	started  time.Time

	// The context belongs to no caller, so that one who leaves cancels no other.
	ctx     context.Context
	cancel  context.CancelFunc
	waiting int

	// isPaused is true while it waits for a turn.
	isPaused bool
	turn     chan struct{}
	// askedAt is when the page that is awaited was first asked for, or zero.
	askedAt time.Time
	// seen counts each query's matches so far, by its key.
	seen map[string]int
	// paging is the time spent on calls that brought a page, with the waits for their turns.
	paging  time.Duration
	lastErr error
}

// newBatch needs the Finder's mutex.
func newBatch(tickets []*ticket) *batch {
	b := &batch{tickets: tickets, waiting: len(tickets), quota: tickets[0].quota, started: time.Now()}
	b.ctx, b.cancel = context.WithCancel(context.Background())
	b.isPaused, b.turn, b.seen = true, make(chan struct{}, 1), map[string]int{}
	for _, t := range tickets {
		t.batch = b
		if b.quota.listings[t.key] != b {
			b.quota.listings[t.key], b.distinct = b, append(b.distinct, t)
		}
		if !slices.Contains(t.batches, b) {
			t.batches, b.parties = append(t.batches, b), append(b.parties, t.party)
		}
	}
	return b
}

func (b *batch) takeTurn() {
	if b.isPaused = false; b.askedAt.IsZero() {
		b.askedAt = time.Now()
	}
	b.turn <- struct{}{}
	for _, p := range b.parties {
		p.request.Served()
	}
}

// explainTimeout blames what took most of the ticket's time, not what was under way at the end.
func (t *ticket) explainTimeout() *Error {
	b := t.batch
	if b == nil {
		if earlier := t.quota.listings[t.key]; earlier != nil &&
			(earlier.lastErr != nil || !earlier.isPaused && earlier.paging == 0) {
			return explain(cmp.Or(earlier.lastErr, context.DeadlineExceeded), t.query)
		}
		return stillQueued(t.query.Region)
	}
	queued, lost := b.started.Sub(t.arrived), time.Since(b.started)-b.paging
	switch {
	case b.paging > max(queued, lost):
		return stillPaging(t.query.Region)
	case (queued > lost || b.isPaused) && b.lastErr == nil:
		return queuedTooLong(t.query.Region)
	}
	return explain(cmp.Or(b.lastErr, context.DeadlineExceeded), t.query)
}

func (f *Finder) run(b *batch) {
	defer b.cancel()
	resources, err := f.list(b)
	answers := b.answers(resources, err)
	f.mu.Lock()
	defer f.mu.Unlock()
	defer f.wake(b.quota)
	b.end()
	switch long, isOverlong := errors.AsType[overlong](err); {
	case isOverlong:
		f.requeue(b, long)
		return
	case isAboutValues(err) && len(b.distinct) > 1 && len(b.parties) > 1:
		f.split(b)
		return
	case err == nil:
		f.noteLongAnswers(b)
	}
	for _, t := range b.tickets {
		t.answer <- answers[t.key]
	}
}

// answers are by key. Merged filters match more than any one query does.
func (b *batch) answers(resources []Resource, err error) map[string]Answer {
	answers := make(map[string]Answer, len(b.distinct))
	for _, t := range b.distinct {
		var answer Answer
		if err != nil {
			answer.Err = explain(err, t.query)
		}
		for _, r := range resources {
			if t.query.matches(r) {
				answer.Resources = append(answer.Resources, r)
			}
		}
		answers[t.key] = answer
	}
	return answers
}

func (b *batch) end() {
	for _, t := range b.distinct {
		delete(b.quota.listings, t.key)
	}
	for _, p := range b.parties {
		p.batches = slices.DeleteFunc(p.batches, func(other *batch) bool { return other == b })
	}
}

// split asks again for each half of a rejected call, so that one caller's value fails no other.
func (f *Finder) split(b *batch) {
	for queries := range slices.Chunk(b.distinct, (len(b.distinct)+1)/2) {
		half := slices.DeleteFunc(slices.Clone(b.tickets), func(t *ticket) bool {
			return t.left || !slices.ContainsFunc(queries, func(first *ticket) bool { return first.key == t.key })
		})
		if len(half) > 0 {
			go f.run(newBatch(half))
		}
	}
}
