package batch

import (
	"cmp"
	"slices"
	"time"
)

// sizeClasses are the most resources that a small and a medium request ask for. The rest are large.
var sizeClasses = [...]int{30, 300}

const classCount = len(sizeClasses) + 1

// A Claim is a request's wish for turns.
type Claim struct {
	*Request
	// Needs is how long the calls that it has queued would take with the quota to themselves.
	Needs time.Duration
	// Background claims get only the turns that nobody else wants.
	Background bool
}

// A Line orders the claims on one quota. Its zero value is ready for use.
//
// Small, medium and large requests take turns, so that a small one never waits for a large one. Within a
// class the oldest goes first and is served to its end: taking turns there would have all time out together.
//
//	waiting, oldest first      turns
//	large A, large B, small c  A c A c A A A ... B B B
type Line struct{ nextClass int }

// Sort puts first whoever gets this turn, and then the others, who may fill the room that is left in the call.
func Sort[T any](line *Line, waiting []T, claimOf func(T) Claim) {
	if len(waiting) == 0 {
		return
	}
	type ranked struct {
		rank
		waiter T
	}
	all, now := make([]ranked, len(waiting)), time.Now()
	for i, waiter := range waiting {
		all[i] = ranked{line.rank(claimOf(waiter), now), waiter}
	}
	slices.SortStableFunc(all, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.tier, b.tier), cmp.Compare(a.turnsAway, b.turnsAway), cmp.Compare(a.place, b.place))
	})
	for i := range all {
		waiting[i] = all[i].waiter
	}
	line.nextClass = (line.nextClass + all[0].turnsAway + 1) % classCount
}

// A rank is compared field by field, and the lowest goes first.
type rank struct {
	tier tier
	// turnsAway counts the classes that come before its own.
	turnsAway int
	place     time.Duration
}

// A tier is served only while the ones before it have nobody waiting.
type tier int

const (
	inTime tier = iota
	late
	background
)

func (l *Line) rank(c Claim, now time.Time) rank {
	c.mu.Lock()
	defer c.mu.Unlock()
	class, _ := slices.BinarySearch(sizeClasses[:], c.size)
	turnsAway, age := (class-l.nextClass+classCount)%classCount, now.Sub(c.arrived)
	switch {
	case c.Background:
		return rank{background, turnsAway, -age}
	case c.isLate(now):
		return rank{late, turnsAway, age} // The newest has the best chance.
	}
	return rank{inTime, turnsAway, -age}
}

// isLate reports whether calls for it would probably be wasted. Under overload the oldest
// request is always about to time out, and serving it first would let none finish.
func (c Claim) isLate(now time.Time) bool {
	if c.deadline.IsZero() {
		return false
	}
	unserved := now.Sub(c.lastServed)
	// Answers lead to further calls, which Needs can't count. Half of its time is kept for those.
	hasWaitedTooLong := unserved > c.deadline.Sub(c.arrived)/2
	// One that waits needs a margin, since other classes take turns too. One that is being served is not dropped for lack of it.
	cannotFinish := c.deadline.Sub(now) < c.Needs+min(unserved, c.Needs/2)
	return hasWaitedTooLong || cannotFinish
}
