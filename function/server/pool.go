package server

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A pool is a semaphore of bytes that serves the earliest deadline first. Crossplane's second call in a reconcile
// has the deadline of its first. At the back of a long queue it would never get in, and waste the first call's work.
type pool struct {
	size int64

	mu      sync.Mutex
	taken   int64
	waiters []*waiter
}

type waiter struct {
	bytes    int64
	deadline time.Time
	admitted chan struct{}
}

// tryTake passes nobody who waits.
func (p *pool) tryTake(bytes int64) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	hasRoom := len(p.waiters) == 0 && p.taken+bytes <= p.size
	if hasRoom {
		p.taken += bytes
	}
	return hasRoom
}

// take returns false if the context ends first.
func (p *pool) take(ctx context.Context, bytes int64, deadline time.Time) bool {
	w := &waiter{bytes, deadline, make(chan struct{})}
	p.change(func() {
		p.waiters = append(p.waiters, w)
		slices.SortStableFunc(p.waiters, func(a, b *waiter) int { return a.deadline.Compare(b.deadline) })
	})
	select {
	case <-w.admitted:
	case <-ctx.Done():
	}
	isAdmitted := true
	p.change(func() {
		if i := slices.Index(p.waiters, w); i >= 0 {
			p.waiters, isAdmitted = slices.Delete(p.waiters, i, i+1), false
		}
	})
	return isAdmitted
}

func (p *pool) giveBack(bytes int64) { p.change(func() { p.taken -= bytes }) }

// change admits whoever fits afterwards.
func (p *pool) change(apply func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	apply()
	for ; len(p.waiters) > 0 && p.taken+p.waiters[0].bytes <= p.size; p.waiters = p.waiters[1:] {
		p.taken += p.waiters[0].bytes
		close(p.waiters[0].admitted)
	}
}
