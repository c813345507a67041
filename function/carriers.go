package function

import (
	"maps"
	"slices"
	"time"
)

// sameStage is how far apart the MRs of one reconcile may be created.
const sameStage = 10 * time.Second

// A carrier is a resource whose tags may hold its siblings' records.
type carrier struct {
	tags    *ownTags
	created time.Time
	// updatable is false for one that may only keep the records it has.
	updatable bool
	room      int
	had       map[string]string
	// idle are the keys of its records whose resources have no name now.
	idle []string
}

// A record is a name that needs a carrier. Its value is empty if the name is too long.
type record struct {
	key, value string
	created    time.Time
}

// placeRecords adds the records to the planned tags.
func placeRecords(j *job, decisions []decision, tags []ownTags, room []int) {
	var records []record
	named, carried := map[string]bool{}, false
	for i := range decisions {
		d := &decisions[i]
		if d.needsRecord() && d.externalName != "" {
			key := recordKey(d.id)
			records = append(records, record{key, encodeRecord(d.externalName), d.created()})
			named[key] = true
		}
		carried = carried || len(j.carriedRecords(d)) > 0
	}
	if j.xr.owner == "" || len(records) == 0 && !carried {
		return
	}
	records = slices.DeleteFunc(records, func(r record) bool { return r.value == "" })
	carriers := listCarriers(j, decisions, tags, room, named)

	// A record stays where it is, before any other may take its room.
	holders := make([][]*carrier, len(records))
	for i, r := range records {
		for _, c := range carriers {
			if _, had := c.had[r.key]; had && c.updatable && c.put(r.key, r.value) {
				holders[i] = append(holders[i], c)
			}
		}
	}
	for i, r := range records {
		place(r, holders[i], carriers)
	}
	for _, c := range carriers {
		for _, key := range c.idle {
			c.put(key, c.had[key])
		}
	}
}

// listCarriers returns the oldest first, and those that don't exist yet last.
func listCarriers(j *job, decisions []decision, tags []ownTags, room []int, named map[string]bool) []*carrier {
	var existing, coming []*carrier
	for i := range decisions {
		d := &decisions[i]
		if !d.kind.Findable || d.kind.CreateOnlyTags || tags[i].owner == "" {
			continue
		}
		c := &carrier{tags: &tags[i], created: d.created(), updatable: d.canCarry() && d.outcome != outcomeWaiting, room: room[i], had: j.carriedRecords(d)}
		c.idle = slices.DeleteFunc(slices.Sorted(maps.Keys(c.had)), func(key string) bool { return named[key] })
		if d.exists() {
			existing = append(existing, c)
		} else {
			coming = append(coming, c)
		}
	}
	slices.SortStableFunc(existing, func(a, b *carrier) int { return a.created.Compare(b.created) })
	return append(existing, coming...)
}

// place finds a carrier for a record that has none, or only one that a rebuild would reach too late.
func place(r record, holders, carriers []*carrier) {
	inTime := func(c *carrier) bool { return !isLate(c.created, r.created) }
	if slices.ContainsFunc(holders, inTime) {
		return
	}
	choices := []func(*carrier) bool{
		func(c *carrier) bool { return c.updatable && c.room > len(c.idle) && (len(holders) == 0 || inTime(c)) },
		// Idle records give way only now.
		func(c *carrier) bool { return c.updatable && len(holders) == 0 },
		func(c *carrier) bool { return c.had[r.key] == r.value && len(holders) == 0 },
	}
	for _, suits := range choices {
		for _, c := range carriers {
			if suits(c) && c.put(r.key, r.value) {
				return
			}
		}
	}
}

func (c *carrier) put(key, value string) bool {
	if c.room <= 0 {
		return false
	}
	c.room--
	c.tags.setRecord(key, value)
	return true
}

// isLate reports whether the carrier seems to belong to a later stage of the composition.
func isLate(carrier, recorded time.Time) bool {
	return !carrier.IsZero() && !recorded.IsZero() && carrier.Sub(recorded) > sameStage
}
