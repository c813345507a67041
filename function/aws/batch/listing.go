package batch

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"function-aws-importer/function/aws"
)

// A listing is one merged call with all its pages, and the tickets that it answers.
//
// A listing is paused until the queue gives it a turn. Its goroutine then makes one attempt at one page, and pauses
// again for a retry or for the next page. In the end the tickets are answered, or go back to the queue if the
// listing is far longer than expected, or go on in two new listings if AWS rejected one of the values.
//
// For example, AWS rejects a call for a, b, c and d, of four callers, because of c. The listing of a and b then
// succeeds, and that of c and d is split again. After five calls, only c has failed.
type listing[I Item] struct {
	tickets []*ticket[I]
	// distinct has the first ticket for each question, and call has their merged filters.
	distinct []*ticket[I]
	call     union
	parties  []*party[I]
	queue    *queue[I]
	shape    Shape
	began    time.Time

	// cancel ends a context that belongs to no caller, so that a caller who leaves cancels no other.
	cancel context.CancelFunc
	// awaitedBy counts the tickets that have not left.
	awaitedBy int

	isPaused bool
	turn     chan struct{}
	// matches has each question's items so far. Only the listing's goroutine writes it, with the mutex held.
	matches map[questionKey][]I

	// paging is the time spent on calls that brought a page, including the waits for their turns.
	paging time.Duration
	// lastErr is the last error that was followed by a retry.
	lastErr error
}

// begin starts a paused listing for tickets of one lane. The caller holds the mutex.
func (b *Batcher[I]) begin(tickets []*ticket[I]) *listing[I] {
	ctx, cancel := context.WithCancel(context.Background())
	l := &listing[I]{
		tickets:   tickets,
		queue:     tickets[0].party.queue,
		shape:     tickets[0].party.shape,
		began:     time.Now(),
		cancel:    cancel,
		awaitedBy: len(tickets),
		isPaused:  true,
		turn:      make(chan struct{}, 1),
	}
	isAsked := map[questionKey]bool{}
	for _, t := range tickets {
		t.listing = l
		if !isAsked[t.key] {
			isAsked[t.key] = true
			l.distinct = append(l.distinct, t)
			l.call.add(t.Filters)
			l.queue.underWay[t.slot()] = l
		}
		if !slices.Contains(t.party.listings, l) {
			t.party.listings = append(t.party.listings, l)
			l.parties = append(l.parties, t.party)
		}
	}
	go b.run(ctx, l)
	return l
}

// resume gives a paused listing its turn. The caller holds the mutex.
func (l *listing[I]) resume() {
	l.isPaused = false
	l.turn <- struct{}{}
	for _, p := range l.parties {
		p.request.served()
	}
}

func (b *Batcher[I]) run(ctx context.Context, l *listing[I]) {
	defer l.cancel()
	err := b.list(ctx, l)
	sorted := map[questionKey][]I{}
	for key, items := range l.matches {
		// A ticket that has left may hold the unsorted slice, so a copy is sorted.
		sorted[key] = slices.SortedFunc(slices.Values(items), func(x, y I) int { return strings.Compare(x.ID(), y.ID()) })
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	l.release()
	switch {
	case errors.Is(err, errOverlong):
		b.requeue(l)
	case aws.IsAboutValues(err) && len(l.distinct) > 1 && len(l.parties) > 1 && !l.shape.Unfiltered:
		b.split(l)
	default:
		for _, t := range l.tickets {
			t.outcome <- Outcome[I]{Items: sorted[t.key], Err: err}
		}
	}
	if err == nil {
		b.rememberSizes(l)
	}
	b.wake(l.queue)
}

// release lets the tickets that wait for the listing's slots begin.
func (l *listing[I]) release() {
	for _, t := range l.distinct {
		delete(l.queue.underWay, t.slot())
	}
	for _, p := range l.parties {
		p.listings = without(p.listings, l)
	}
}

// split asks again for each half of a rejected call, so that one caller's value fails no other caller.
func (b *Batcher[I]) split(l *listing[I]) {
	for questions := range slices.Chunk(l.distinct, (len(l.distinct)+1)/2) {
		half := slices.DeleteFunc(slices.Clone(l.tickets), func(t *ticket[I]) bool {
			return t.hasLeft || !slices.ContainsFunc(questions, func(first *ticket[I]) bool { return first.key == t.key })
		})
		if len(half) > 0 {
			b.begin(half)
		}
	}
}
