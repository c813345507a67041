package tag

import (
	"cmp"
	"maps"
	"slices"

	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// A record is a resource's external name as a tag for a sibling. Its value is empty if the name is too long.
type record struct {
	of         *state.Resource
	key, value string
}

// A carrier is a resource whose tags may hold its siblings' records.
type carrier struct {
	*state.Resource
	planned *stored.Tags
	room    int
	// updatable is false for one that may only keep the records it has.
	updatable bool
	had       map[string]string
	// idle are the keys of its records whose resources have no external name now.
	idle []string
}

// placeRecords adds the records to the planned tags.
func placeRecords(s *state.State, decisions []match.Decision, planned []stored.Tags, room []int) {
	records := listRecords(decisions)
	carriesAny := func(d match.Decision) bool { return len(d.CarriedRecords(&s.XR)) > 0 }
	if s.XR.Owner == "" || len(records) == 0 && !slices.ContainsFunc(decisions, carriesAny) {
		return
	}
	recordPairs(decisions, planned, room)
	carriers := listCarriers(s, decisions, planned, room)
	markIdleRecords(carriers, records)
	var needed, optional []record
	for _, r := range records {
		switch {
		case r.value == "":
		case r.of.IsHarmlessToRepeat():
			optional = append(optional, r)
		default:
			needed = append(needed, r)
		}
	}
	placeAll(s, needed, carriers)
	for _, c := range carriers {
		for _, key := range c.idle {
			c.put(key, c.had[key])
		}
		c.idle = nil
	}
	placeAll(s, optional, carriers)
}

// recordPairs writes the records of both ends of an AWS resource to each, so that it doesn't matter which wrote its tags last.
func recordPairs(decisions []match.Decision, planned []stored.Tags, room []int) {
	idOfEnd := map[state.End]string{}
	for _, d := range slices.Backward(decisions) {
		if d.Kind.Pair != nil {
			idOfEnd[state.End{Kind: d.Kind.Name, ExternalName: d.ExternalName}] = d.ID
		}
	}
	for i := range decisions {
		d := &decisions[i]
		if d.Kind.Pair == nil || d.ExternalName == "" || planned[i].Owner == "" || room[i] < 2 {
			continue
		}
		if otherID, found := idOfEnd[state.End{Kind: d.OtherEndKind(), ExternalName: d.ExternalName}]; found {
			planned[i].SetRecord(stored.RecordKey(d.ID), stored.EncodeRecord(d.ExternalName))
			planned[i].SetRecord(stored.RecordKey(otherID), stored.EncodeRecord(d.ExternalName))
			room[i] -= 2
		}
	}
}

func listRecords(decisions []match.Decision) []record {
	var records []record
	for i := range decisions {
		if d := &decisions[i]; d.NeedsRecord() && d.ExternalName != "" {
			records = append(records, record{d.Resource, stored.RecordKey(d.ID), stored.EncodeRecord(d.ExternalName)})
		}
	}
	return records
}

// listCarriers returns the oldest first, and those that don't exist yet last.
func listCarriers(s *state.State, decisions []match.Decision, planned []stored.Tags, room []int) []*carrier {
	var existing, coming []*carrier
	for i := range decisions {
		d := &decisions[i]
		if !d.Kind.Findable || d.Kind.CreateOnlyTags || planned[i].Owner == "" {
			continue
		}
		c := &carrier{
			Resource:  d.Resource,
			planned:   &planned[i],
			room:      room[i],
			updatable: d.CanCarry() && d.Outcome != match.Waiting,
			had:       d.CarriedRecords(&s.XR),
		}
		if d.Exists() {
			existing = append(existing, c)
		} else {
			coming = append(coming, c)
		}
	}
	slices.SortStableFunc(existing, func(a, b *carrier) int { return cmp.Compare(a.Observed.Created, b.Observed.Created) })
	return append(existing, coming...)
}

func markIdleRecords(carriers []*carrier, records []record) {
	inUse := map[string]bool{}
	for _, r := range records {
		// A record under a former key is dropped, since it has moved to the new one.
		for _, id := range r.of.IDs() {
			inUse[stored.RecordKey(id)] = true
		}
	}
	for _, c := range carriers {
		c.idle = slices.DeleteFunc(slices.Sorted(maps.Keys(c.had)), func(key string) bool { return inUse[key] })
	}
}

func (c *carrier) hasRoomFor(key string) bool { return c.room > 0 && len(key) <= c.Kind.TagKeyLimit }

func (c *carrier) put(key, value string) bool {
	if !c.hasRoomFor(key) {
		return false
	}
	c.room--
	c.planned.SetRecord(key, value)
	return true
}
