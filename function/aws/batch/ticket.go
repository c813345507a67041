package batch

import (
	"slices"
	"time"
)

// lookAhead is how many calls' worth of a party's tickets a turn considers. The bound keeps a turn's cost the
// same however many tickets are queued.
const lookAhead = 3

// A questionKey is the same for tickets that get the same answer.
type questionKey struct {
	lane    Lane
	filters string
}

// A ticket is one question on its way.
type ticket[I Item] struct {
	Question[I]
	key     questionKey
	outcome chan Outcome[I]

	// party is nil if the question was never queued, and listing is nil while the ticket is queued.
	party   *party[I]
	listing *listing[I]
	// size is the number of matches to plan for. The size starts as Expected, and grows if AWS lists far more.
	size    int
	hasLeft bool
}

// slot is the same for tickets that must not be in two listings at once.
func (t *ticket[I]) slot() questionKey {
	if t.Shape.Unfiltered {
		return questionKey{lane: t.key.lane}
	}
	return t.key
}

// blocker returns the listing that holds the ticket's slot, or nil. A queued ticket waits for that listing to end.
func (t *ticket[I]) blocker() *listing[I] { return t.party.queue.underWay[t.slot()] }

func (t *ticket[I]) canBegin() bool { return t.blocker() == nil }

func sizeOf[I Item](tickets []*ticket[I]) (items int) {
	for _, t := range tickets {
		items += t.size
	}
	return items
}

// A party is the tickets that one call of Ask has for one lane.
type party[I Item] struct {
	lane    Lane
	shape   Shape
	request *request
	queue   *queue[I]
	arrived time.Time
	// queued are the tickets that are in no listing yet.
	queued []*ticket[I]
	// listings are under way with some of the party's tickets.
	listings []*listing[I]
}

// front returns the tickets that may be taken in this turn.
func (p *party[I]) front() []*ticket[I] {
	return p.queued[:min(len(p.queued), lookAhead*p.shape.Values)]
}

func (p *party[I]) wantsTurn() bool {
	return p.pausedListing() != nil || slices.ContainsFunc(p.front(), (*ticket[I]).canBegin)
}

// pausedListing returns a listing that holds the party up and needs a turn, or nil. The listing may be another
// party's: a small request that waits behind a large one's listing lends its turns, and so ends that listing sooner.
func (p *party[I]) pausedListing() *listing[I] {
	for _, l := range p.listings {
		if l.isPaused {
			return l
		}
	}
	for _, t := range p.front() {
		if l := t.blocker(); l != nil && l.isPaused {
			return l
		}
	}
	return nil
}

// claim returns what the line needs to know to rank the party.
func (p *party[I]) claim() claim {
	byValues := float64(len(p.queued)) / float64(p.shape.Values)
	byItems := float64(sizeOf(p.queued)) / float64(p.shape.PageSize)
	seconds := max(byValues, byItems) / float64(p.queue.limiter.Limit())
	return claim{request: p.request, needs: time.Duration(seconds * float64(time.Second)), isBackground: p.lane.Background}
}
