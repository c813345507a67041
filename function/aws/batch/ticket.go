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
	lane Lane
	key  string
}

// A ticket is one question on its way.
type ticket[Q any, I Item] struct {
	question Q
	traits   Traits
	key      questionKey
	outcome  chan Outcome[I]

	// party is nil if the question was never queued, and listing is nil while the ticket is queued.
	party   *party[Q, I]
	listing *listing[Q, I]
	// expected starts as the caller's estimate of the number of matches, and grows if AWS lists far more.
	expected int
	hasLeft  bool
}

func newTicket[Q any, I Item](question Q, traits Traits) *ticket[Q, I] {
	key := questionKey{lane: traits.Lane, key: traits.Key}
	return &ticket[Q, I]{question: question, traits: traits, key: key, outcome: make(chan Outcome[I], 1)}
}

// slot is the same for tickets that must not be in two listings at once.
func (t *ticket[Q, I]) slot() questionKey {
	if t.traits.Shape.Unfiltered {
		return questionKey{lane: t.key.lane}
	}
	return t.key
}

// blocker returns the listing that holds the ticket's slot, or nil. A queued ticket waits for that listing to end.
func (t *ticket[Q, I]) blocker() *listing[Q, I] { return t.party.queue.underWay[t.slot()] }

func (t *ticket[Q, I]) canBegin() bool { return t.blocker() == nil }

func expectedOf[Q any, I Item](tickets []*ticket[Q, I]) (items int) {
	for _, t := range tickets {
		items += t.expected
	}
	return items
}

// A party is the tickets that one call of Ask has for one lane.
type party[Q any, I Item] struct {
	lane    Lane
	shape   Shape
	request *request
	queue   *queue[Q, I]
	arrived time.Time
	// queued are the tickets that are in no listing yet.
	queued []*ticket[Q, I]
	// listings are under way with some of the party's tickets.
	listings []*listing[Q, I]
}

// front returns the tickets that may be taken in this turn.
func (p *party[Q, I]) front() []*ticket[Q, I] {
	return p.queued[:min(len(p.queued), lookAhead*p.shape.Questions)]
}

func (p *party[Q, I]) wantsTurn() bool {
	return p.pausedListing() != nil || slices.ContainsFunc(p.front(), (*ticket[Q, I]).canBegin)
}

// pausedListing returns a listing that holds the party up and needs a turn, or nil. The listing may be another
// party's: a small request that waits behind a large one's listing lends its turns, and so ends that listing sooner.
func (p *party[Q, I]) pausedListing() *listing[Q, I] {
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
func (p *party[Q, I]) claim() claim {
	byQuestions := float64(len(p.queued)) / float64(p.shape.Questions)
	byItems := float64(expectedOf(p.queued)) / float64(p.shape.PageSize)
	seconds := max(byQuestions, byItems) / float64(p.queue.limiter.Limit())
	return claim{request: p.request, needs: time.Duration(seconds * float64(time.Second)), isBackground: p.lane.Background}
}
