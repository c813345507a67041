package match

import (
	"cmp"
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// withRecords adds the decisions for the resources that tags can't find, from what their siblings carry.
func (m *matcher) withRecords(byTags []Decision) []Decision {
	if !slices.ContainsFunc(m.Resources, ReadsRecords) {
		return byTags
	}
	records := m.readRecords(byTags)
	decisions := slices.Clone(byTags)
	for i, r := range m.Resources {
		if ReadsRecords(r) && (!IsLookedUp(r) || byTags[i].FoundNothing) {
			decisions[i] = m.decideByRecord(byTags[i], records)
		}
	}
	return decisions
}

// records are all that the XR's resources carry: the values for each record's key.
type records struct {
	// frozen are on resources that take no tag updates, and so may be stale.
	current, frozen map[string][]string
	// lastResort are on resources that are gone or replaced. They count where they agree, and never cause a refusal.
	lastResort map[string][]string
	// unread is why some carrier's records could not be read.
	unread *problem.Problem
	// warning is for a carrier with no region yet. A refusal could block the sibling that supplies it.
	warning *problem.Problem
}

func (m *matcher) readRecords(byTags []Decision) records {
	all := records{
		current:    map[string][]string{},
		frozen:     map[string][]string{},
		lastResort: map[string][]string{},
		unread:     m.XR.OwnerUnknown,
	}
	add := func(into map[string][]string, carried map[string]string) {
		for key, value := range carried {
			into[key] = append(into[key], value)
		}
	}
	for i := range byTags {
		d := &byTags[i]
		mayHaveBeenACarrier := !d.FoundNothing || d.TagsSuffice()
		if d.Outcome == Refused && d.IsYetToStart() && mayHaveBeenACarrier && all.unread == nil && m.XR.Owner != "" {
			all.unread = problem.CarrierRefused(d.Problem)
			all.unread.Passing = all.unread.Passing || d.Unchecked != nil && d.Unchecked.Passing
		}
		if d.Outcome == Waiting && d.IsYetToStart() && d.Problem != problem.AwaitsParent {
			all.warning = problem.CarrierWaiting
		}
		if d.CanCarry() {
			add(all.current, d.CarriedRecords(&m.XR))
		} else {
			add(all.frozen, d.CarriedRecords(&m.XR))
		}
		if s := m.searches[d.Resource]; s != nil {
			for _, former := range m.formerCarriers(s) {
				add(all.lastResort, former.Tags.Records)
			}
		}
	}
	for _, r := range m.Leaving {
		if m.XR.Owns(&r.ObservedTags) {
			add(all.frozen, r.ObservedTags.Records)
		}
	}
	return all
}

// decideByRecord takes what the resource's own tags led to, if it was looked up.
func (m *matcher) decideByRecord(byTags Decision, all records) Decision {
	r := byTags.Resource
	var values, lastResort []string
	for _, id := range r.IDs() {
		key := stored.RecordKey(id)
		for _, found := range [][]string{all.current[key], all.frozen[key]} {
			if len(values) == 0 {
				values = found
			}
		}
		lastResort = append(lastResort, all.lastResort[key]...)
	}
	names := m.importableNames(r, values)
	var listed listedRecords
	if len(names) == 0 && all.unread == nil && m.mayListCarriers(r) {
		listed = m.listRecords(r, r.ID)
		if r.FormerID != "" && !listed.unanswered && len(listed.values) == 0 && cmp.Or(listed.doubt, listed.failure) == nil {
			lastResort = append(lastResort, listed.lastResort...)
			listed = m.listRecords(r, r.FormerID)
		}
		names = m.importableNames(r, listed.values)
	}
	if len(names) == 0 && cmp.Or(all.unread, listed.doubt, listed.failure) == nil {
		if agreed := m.importableNames(r, slices.Concat(lastResort, listed.lastResort)); len(agreed) == 1 {
			names = agreed
		}
	}
	switch {
	case listed.unanswered:
		return Decision{Resource: r}
	case len(names) == 1:
		return Decision{Resource: r, Outcome: Imported, ExternalName: names[0], Route: ByRecord}
	case r.IsHarmlessToRepeat():
		return Decision{Resource: r, Outcome: New}
	case len(names) > 1:
		return refused(r, problem.SeveralRecords(names)).checkedAs(listed.carriers)
	case all.unread != nil, listed.doubt != nil:
		return refused(r, cmp.Or(all.unread, listed.doubt))
	case listed.failure.Is(problem.CodeScopeChanged):
		return refused(r, listed.failure)
	case listed.failure != nil && listed.failure.Passing:
		return refused(r, problem.RecordsUnread(listed.failure))
	case listed.failure != nil && !m.isReallyNew(r):
		return refused(r, m.asSet(problem.RecordsUnread(listed.failure))).havingFoundNothing()
	case byTags.FoundNothing:
		return byTags
	case MayNotCreate(m.State, r) && (r.Kind.Strategy == catalog.AssignedByAWS || r.Generated) && m.nameToGive(r) == "":
		return refused(r, problem.NoRecord).havingFoundNothing()
	case m.isReallyNew(r):
		return Decision{Resource: r, Outcome: New}.havingFoundNothing()
	}
	return Decision{Resource: r, Outcome: New, Problem: all.warning}.havingFoundNothing()
}

// importableNames returns the distinct external names among a record's values that the resource may have.
func (m *matcher) importableNames(r *state.Resource, values []string) []string {
	var names []string
	for _, value := range values {
		name := m.RealName(r.Kind, stored.DecodeRecord(value))
		if name != "" && !m.XR.Ignores(name) && !m.isAnotherKeys(r, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
