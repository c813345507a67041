package tag

import (
	"slices"

	"function-aws-importer/function/state"
)

// How well a carrier suits a record. To be found whatever the stage matters most;
// next, to be left when the XR is deleted and the recorded resource is not.
const (
	lastsAsLong = 1 << iota
	isReachable
	bestRank = lastsAsLong | isReachable
)

// A placement finds the carriers for records, without trying each record on each carrier.
type placement struct {
	*state.State
	// carriers are in the order of preference.
	carriers []*carrier
	// holding has the carriers that had each record, by its key.
	holding map[string][]*carrier
	// takers has the positions of those that take new records, and may still have room.
	takers map[takerGroup][]int
}

// A takerGroup is the carriers that meet some demands. A carrier is in several.
type takerGroup struct {
	// at is zero for anywhere.
	at            state.Location
	outlivesItsMR bool
	// keepsIdleRecords means that they have room besides that which their idle records take.
	keepsIdleRecords bool
}

func placeAll(s *state.State, records []record, carriers []*carrier) {
	if len(records) == 0 {
		return
	}
	p := newPlacement(s, carriers)
	// A record stays where it is, before any other may take its room.
	copies := make([][]*carrier, len(records))
	for i, r := range records {
		for _, c := range p.holding[r.key] {
			if c.updatable && c.put(r.key, r.value) {
				copies[i] = append(copies[i], c)
			}
		}
	}
	for i, r := range records {
		p.place(r, copies[i])
	}
}

func newPlacement(s *state.State, carriers []*carrier) *placement {
	p := &placement{State: s, carriers: carriers, holding: map[string][]*carrier{}, takers: map[takerGroup][]int{}}
	for i, c := range carriers {
		for key := range c.had {
			p.holding[key] = append(p.holding[key], c)
		}
		if !c.updatable || !c.TakesNewRecords() {
			continue
		}
		for _, at := range []state.Location{s.LocationOf(c.Resource), {}} {
			for _, group := range []takerGroup{{at, false, false}, {at, false, true}, {at, true, false}, {at, true, true}} {
				if !group.outlivesItsMR || c.OutlivesItsMR() {
					p.takers[group] = append(p.takers[group], i)
				}
			}
		}
	}
	return p
}

// place finds a carrier for a record that has no copy, and adds a copy where there is a better carrier.
func (p *placement) place(r record, copies []*carrier) {
	reaches := p.Reach(r.of)
	rank := func(c *carrier) (n int) {
		if reaches(c.Resource) {
			n |= isReachable
		}
		if !r.of.OutlivesItsMR() || c.OutlivesItsMR() {
			n |= lastsAsLong
		}
		return n
	}
	has := -1
	for _, c := range copies {
		has = max(has, rank(c))
	}
	for wanted := bestRank; wanted > has; wanted-- {
		keepsIt := func(c *carrier) bool {
			return !c.updatable && c.had[r.key] == r.value && rank(c) == wanted && c.put(r.key, r.value)
		}
		// Idle records give way only to a first copy.
		if p.putOnFirstTaker(r, wanted, true) || len(copies) == 0 && p.putOnFirstTaker(r, wanted, false) ||
			slices.ContainsFunc(p.holding[r.key], keepsIt) {
			return
		}
	}
}

// putOnFirstTaker picks among those that have at least the rank.
func (p *placement) putOnFirstTaker(r record, rank int, keepsIdleRecords bool) bool {
	locations := []state.RecordLocation{{}}
	if rank&isReachable != 0 {
		locations = p.RecordLocations(r.of)
	}
	first := len(p.carriers)
	for _, at := range locations {
		first = min(
			first,
			p.firstTaker(takerGroup{at.Location, rank&lastsAsLong != 0 && r.of.OutlivesItsMR(), keepsIdleRecords}, r.key),
		)
	}
	return first < len(p.carriers) && p.carriers[first].put(r.key, r.value)
}

// firstTaker returns a position past the last if none has room.
func (p *placement) firstTaker(group takerGroup, key string) int {
	isFull := func(i int) bool {
		c := p.carriers[i]
		return c.room <= 0 || group.keepsIdleRecords && c.room <= len(c.idle)
	}
	for len(p.takers[group]) > 0 && isFull(p.takers[group][0]) {
		p.takers[group] = p.takers[group][1:]
	}
	for _, i := range p.takers[group] {
		if !isFull(i) && p.carriers[i].hasRoomFor(key) {
			return i
		}
	}
	return len(p.carriers)
}
