package batch

import (
	"cmp"
	"slices"
	"time"
)

// sizeClasses are the most items that a small and a medium request ask for. The rest are large.
var sizeClasses = [...]int{30, 300}

const classCount = len(sizeClasses) + 1

// A claim is a request's wish for turns.
type claim struct {
	*request
	// needs is how long the queued calls would take with the quota to themselves.
	needs time.Duration
	// A background claim gets only the turns that nobody else wants.
	isBackground bool
}

// A line orders the claims on one quota. Its zero value is ready for use.
//
// Small, medium and large requests take turns, so that a small one never waits for a large one. Within a
// class the oldest goes first and is served to its end: taking turns there would have all time out together.
//
//	waiting, oldest first      turns
//	large A, large B, small c  A c A c A A A ... B B B
type line struct{ nextClass int }

// sortByTurn puts first whoever gets this turn, and then the others, who may fill the room that is left in the call.
func sortByTurn[T any](l *line, waiting []T, claimOf func(T) claim) {
	type ranked struct {
		rank
		waiter T
	}
	now := time.Now()
	all := make([]ranked, len(waiting))
	for i, waiter := range waiting {
		all[i] = ranked{l.rank(claimOf(waiter), now), waiter}
	}
	slices.SortStableFunc(all, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.tier, b.tier), cmp.Compare(a.turnsAway, b.turnsAway), cmp.Compare(a.place, b.place))
	})
	for i := range all {
		waiting[i] = all[i].waiter
	}
	l.nextClass = (l.nextClass + all[0].turnsAway + 1) % classCount
}

// A rank is compared field by field, and the lowest goes first.
type rank struct {
	tier tier
	// turnsAway counts the classes that come before the claim's own.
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

func (l *line) rank(c claim, now time.Time) rank {
	c.mu.Lock()
	defer c.mu.Unlock()
	class, _ := slices.BinarySearch(sizeClasses[:], c.size)
	turnsAway := (class - l.nextClass + classCount) % classCount
	age := now.Sub(c.arrived)
	switch {
	case c.isBackground:
		return rank{background, turnsAway, -age}
	case c.isLate(now):
		return rank{late, turnsAway, age} // The newest has the best chance.
	}
	return rank{inTime, turnsAway, -age}
}

// isLate reports whether calls for the claim would probably be wasted. Under overload the oldest
// request is always about to time out, and serving it first would let none finish.
func (c claim) isLate(now time.Time) bool {
	if c.deadline.IsZero() {
		return false
	}
	unserved := now.Sub(c.lastServed)
	// Answers lead to further calls, which needs can't count. Half of the request's time is kept for those.
	hasWaitedTooLong := unserved > c.deadline.Sub(c.arrived)/2
	// A request that waits needs a margin, since other classes take turns too. A request that is being served needs none.
	cannotFinish := c.deadline.Sub(now) < c.needs+min(unserved, c.needs/2)
	return hasWaitedTooLong || cannotFinish
}
