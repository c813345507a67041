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
//
// A record first stays on every carrier that has it. It then gets one more copy if a carrier of a better rank has room.
// Take a role that is kept on deletion, and is recorded on a VPC that is not. When a bucket that is kept joins
// the XR, the record stays on the VPC and is copied to the bucket. A second such bucket gets no copy.
type placement struct {
	*state.State
	// carriers are in the order of preference.
	carriers []*carrier
	// holding has the carriers that had each record, by its key.
	holding map[string][]*carrier
	// willing has the positions of the carriers that take new records, and may still have room.
	willing map[demands][]int
}

// The demands are what a record asks of its carrier. A carrier is filed under every set of demands that it meets.
type demands struct {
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
	p := &placement{State: s, carriers: carriers, holding: map[string][]*carrier{}, willing: map[demands][]int{}}
	for i, c := range carriers {
		for key := range c.had {
			p.holding[key] = append(p.holding[key], c)
		}
		if !c.updatable || !c.TakesNewRecords() {
			continue
		}
		for _, at := range []state.Location{s.LocationOf(c.Resource), {}} {
			for _, wanted := range []demands{{at, false, false}, {at, false, true}, {at, true, false}, {at, true, true}} {
				if !wanted.outlivesItsMR || c.OutlivesItsMR() {
					p.willing[wanted] = append(p.willing[wanted], i)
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
		if p.putOnFirstWilling(r, wanted, true) || len(copies) == 0 && p.putOnFirstWilling(r, wanted, false) ||
			slices.ContainsFunc(p.holding[r.key], keepsIt) {
			return
		}
	}
}

// putOnFirstWilling picks among those that have at least the rank.
func (p *placement) putOnFirstWilling(r record, rank int, keepsIdleRecords bool) bool {
	locations := []state.RecordLocation{{}}
	if rank&isReachable != 0 {
		locations = p.RecordLocations(r.of)
	}
	first := len(p.carriers)
	for _, at := range locations {
		first = min(
			first,
			p.firstWilling(demands{at.Location, rank&lastsAsLong != 0 && r.of.OutlivesItsMR(), keepsIdleRecords}, r.key),
		)
	}
	return first < len(p.carriers) && p.carriers[first].put(r.key, r.value)
}

// firstWilling returns a position past the last if none has room.
func (p *placement) firstWilling(wanted demands, key string) int {
	isFull := func(i int) bool {
		c := p.carriers[i]
		return c.room <= 0 || wanted.keepsIdleRecords && c.room <= len(c.idle)
	}
	for len(p.willing[wanted]) > 0 && isFull(p.willing[wanted][0]) {
		p.willing[wanted] = p.willing[wanted][1:]
	}
	for _, i := range p.willing[wanted] {
		if !isFull(i) && p.carriers[i].hasRoomFor(key) {
			return i
		}
	}
	return len(p.carriers)
}
