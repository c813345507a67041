package batch

import (
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

const (
	// After a call for a crowd of so many parties, more parties are likely to come.
	crowd = 5
	// For crowdLasts after such a call, a call that is part empty waits up to maxLinger to fill.
	crowdLasts = time.Second
	maxLinger  = 400 * time.Millisecond
)

// A queue hands out the turns of one quota. Each call takes a turn, and so does each further page and each retry.
//
// A queue is idle until a party wants a turn. Then a dispatcher runs: it waits for the limiter, gives the turn to
// the party that the line puts first, and repeats that until nobody wants a turn. The choice is made only once the
// turn has come, so that each call is as full as it can be.
//
// For example, at 10 calls a second with a burst of 2, thirty XRs ask for one name each within 50 ms. The first two
// get a call at once. The call at 100 ms takes twenty, which is a crowd, so the last eight linger: their call
// leaves when twelve more have come, or else when the oldest has waited 400 ms.
type queue[I Item] struct {
	limiter *rate.Limiter
	line    line
	parties []*party[I]
	// underWay has the listings that have begun, by the slots of their tickets.
	underWay      map[questionKey]*listing[I]
	isDispatching bool
	lastCrowd     time.Time
}

func (b *Batcher[I]) queueFor(quota Quota) *queue[I] {
	if b.queues[quota] == nil {
		// A rested queue is as good as a new one, so the map keeps only the busy ones.
		maps.DeleteFunc(b.queues, func(_ Quota, q *queue[I]) bool {
			return len(q.parties) == 0 && q.limiter.Tokens() >= float64(q.limiter.Burst())
		})
		b.queues[quota] = &queue[I]{
			limiter:  rate.NewLimiter(quota.Rate, quota.Burst),
			underWay: map[questionKey]*listing[I]{},
		}
	}
	return b.queues[quota]
}

func (q *queue[I]) queuedIn(lane Lane) (tickets int) {
	for _, p := range q.parties {
		if p.lane == lane {
			tickets += len(p.queued)
		}
	}
	return tickets
}

func (q *queue[I]) isWanted() bool {
	return slices.ContainsFunc(q.parties, (*party[I]).wantsTurn)
}

// wake must be called, with the mutex held, whenever a party may have come to want a turn.
func (b *Batcher[I]) wake(q *queue[I]) {
	if !q.isDispatching && q.isWanted() {
		q.isDispatching = true
		go b.dispatch(q)
	}
}

func (b *Batcher[I]) dispatch(q *queue[I]) {
	for isWanted := true; isWanted; {
		time.Sleep(q.limiter.Reserve().Delay())
		b.mu.Lock()
		b.giveTurn(q)
		isWanted = q.isWanted()
		q.isDispatching = isWanted
		b.mu.Unlock()
	}
}

func (b *Batcher[I]) giveTurn(q *queue[I]) {
	waiting := slices.DeleteFunc(slices.Clone(q.parties), func(p *party[I]) bool { return !p.wantsTurn() })
	if len(waiting) == 0 || q.shouldLinger(waiting) {
		return
	}
	for _, p := range waiting {
		p.learnFromBlockers()
	}
	sortByTurn(&q.line, waiting, (*party[I]).claim)
	if paused := waiting[0].pausedListing(); paused != nil {
		paused.resume()
		return
	}
	l := b.begin(pack(waiting))
	l.resume()
	for _, t := range l.tickets {
		b.waits.Observe(time.Since(t.party.arrived).Seconds())
	}
	if len(l.parties) >= crowd {
		q.lastCrowd = time.Now()
	}
}

// shouldLinger reports whether the turn is better left unused. In a restore the callers come
// back a few at a time, and a call for each few would use up a quota that other programs need too.
func (q *queue[I]) shouldLinger(waiting []*party[I]) bool {
	if time.Since(q.lastCrowd) >= crowdLasts {
		return false
	}
	questions, items := 0, 0
	for _, p := range waiting {
		if p.pausedListing() != nil || time.Since(p.arrived) >= maxLinger {
			return false
		}
		questions += len(p.queued)
		items += sizeOf(p.queued)
	}
	return questions < waiting[0].shape.Values && items < waiting[0].shape.PageSize
}
