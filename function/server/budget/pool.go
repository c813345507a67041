package budget

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A pool is a semaphore of bytes that serves the earliest deadline first.
//
// golang.org/x/sync/semaphore would not do, because it serves in order of arrival. Crossplane calls the function again
// in the same reconcile to answer its requirements. Under overload that second call would run out of time at the back
// of the queue, so most memory would go to first calls whose reconciles never finish.
//
// A waiter leaves the queue either admitted, when it is first and its bytes are free, or with nothing, when its context
// ends. For example, a full pool has A waiting for 20 bytes with the deadline 12:02. B comes for 50 with 12:01, and goes
// before A. When 30 bytes come back nobody is admitted, since A may not pass B. If B then gives up, A is admitted.
type pool struct {
	mu    sync.Mutex
	free  int64
	queue []*waiter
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
	hasRoom := len(p.queue) == 0 && bytes <= p.free
	if hasRoom {
		p.free -= bytes
	}
	return hasRoom
}

// take returns false if the context ends first.
func (p *pool) take(ctx context.Context, bytes int64, deadline time.Time) bool {
	w := &waiter{bytes: bytes, deadline: deadline, admitted: make(chan struct{})}
	p.mu.Lock()
	p.queue = append(p.queue, w)
	slices.SortStableFunc(p.queue, func(a, b *waiter) int { return a.deadline.Compare(b.deadline) })
	p.admitWaiters()
	p.mu.Unlock()

	select {
	case <-w.admitted:
	case <-ctx.Done():
	}

	// Both may have happened at once, so only the queue can tell whether the waiter has the bytes.
	p.mu.Lock()
	defer p.mu.Unlock()
	place := slices.Index(p.queue, w)
	if place < 0 {
		return true
	}
	p.queue = slices.Delete(p.queue, place, place+1)
	p.admitWaiters()
	return false
}

func (p *pool) giveBack(bytes int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.free += bytes
	p.admitWaiters()
}

// admitWaiters must follow each change of the queue and each return of bytes. The caller holds the lock.
func (p *pool) admitWaiters() {
	for len(p.queue) > 0 && p.queue[0].bytes <= p.free {
		p.free -= p.queue[0].bytes
		close(p.queue[0].admitted)
		p.queue = p.queue[1:]
	}
}
