package batch

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
)

// These errors say where a question's time went, if AWS was not at fault.
var (
	ErrStillQueued   = errors.New("still queued at the timeout")
	ErrQueuedTooLong = errors.New("queued for most of the timeout")
	ErrStillPaging   = errors.New("still paging at the timeout")
)

// leave gives up on a ticket, and stops the ticket's listing if nobody else waits for that.
func (b *Batcher[I]) leave(t *ticket[I]) Outcome[I] {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(t.outcome) > 0 {
		return <-t.outcome
	}
	t.hasLeft = true
	outcome := Outcome[I]{Err: t.whyUnanswered()}
	if l := t.listing; l != nil {
		outcome.Items = slices.Clip(l.matches[t.key])
		l.awaitedBy--
		if l.awaitedBy == 0 {
			l.cancel()
		}
	} else {
		// The party's other tickets are about to leave too, and removing them one by one would take quadratic time.
		t.party.queued = nil
	}
	return outcome
}

// whyUnanswered blames what took most of the ticket's time, and not what was under way at the end.
func (t *ticket[I]) whyUnanswered() error {
	l := t.listing
	if l == nil {
		if blocker := t.blocker(); blocker != nil && blocker.isInTrouble() {
			return cmp.Or(blocker.lastErr, context.DeadlineExceeded)
		}
		return ErrStillQueued
	}
	queued := l.began.Sub(t.party.arrived)
	lost := time.Since(l.began) - l.paging
	switch {
	case l.paging > max(queued, lost):
		return ErrStillPaging
	case (queued > lost || l.isPaused) && l.lastErr == nil:
		return ErrQueuedTooLong
	}
	return cmp.Or(l.lastErr, context.DeadlineExceeded)
}

// isInTrouble reports whether a call has failed, or the first one is still unanswered.
func (l *listing[I]) isInTrouble() bool { return l.lastErr != nil || !l.isPaused && l.paging == 0 }
