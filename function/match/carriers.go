package match

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// Compositions add resources in stages, so a record may be needed before its carrier is desired.
// It is then sought among all that the XR owns.

// mayListCarriers spares the call for what is harmless to create again.
func (m *matcher) mayListCarriers(r *state.Resource) bool {
	hasOwner := m.XR.Owner != "" || m.XR.AwaitsAncestors
	return hasOwner && ReadsRecords(r) && !r.IsHarmlessToRepeat()
}

// listedRecords are the copies of one resource's record on AWS.
type listedRecords struct {
	unanswered         bool
	carriers           []Match
	values, lastResort []string
	// refusal stands if no copy was found. So does missed, but only under onNotFound: Fail.
	refusal, missed *problem.Problem
}

func (m *matcher) listRecords(r *state.Resource, id string) listedRecords {
	var found listedRecords
	for _, at := range m.RecordLocations(r) {
		switch access := m.accessFor(r, at.Location); {
		case access.unanswered:
			return listedRecords{unanswered: true}
		case access.wrongPlace:
			return listedRecords{missed: access.failure}
		case access.failure != nil:
			return listedRecords{refusal: access.failure}
		}
		switch listing, answered := m.listing(Lookup{Location: at.Location, Filters: ownerFilters(m.State, r), Optional: at.ByDefault}); {
		case !answered:
			found.unanswered = true
		case listing.Failure != nil && at.ByDefault && !listing.Unfinished:
			found.missed = cmp.Or(found.missed, listing.Failure)
		case listing.Failure != nil:
			found.refusal = cmp.Or(found.refusal, listing.Failure)
		default:
			m.readCarriers(stored.RecordKey(id), at.Location, listing, &found)
		}
	}
	return found
}

// readCarriers puts each listed carrier through the rules that it would meet if it were desired.
func (m *matcher) readCarriers(key string, at state.Location, listing *Listing, into *listedRecords) {
	hasRecord := func(found Match) bool { return found.Tags.Records[key] != "" }
	for _, id := range listing.carriersOf(key) {
		if m.isPinnedSibling(id) {
			continue // Its own lookup has read the resource that it stands for; any other is a stranger.
		}
		listed := listing.under(id)
		if _, carrierKey := stored.SplitResourceID(id); strings.HasPrefix(carrierKey, state.CarrierKeyPrefix) {
			// Each scope has a Parameter of its own under this key. Ours must not hide a record that only the former scope's has.
			listed = keep(listed, func(parameter tagging.Resource) bool { return parameter.Tags[key] != "" })
		}
		// A cluster-scoped XR may put its MRs in any namespace.
		namespace := cmp.Or(m.XR.Namespace, listed[0].Tags[stored.TagNamespace])
		s := &search{Resource: observerOf(kindNameOf(listed[0]), namespace), location: at, route: ByOwner}
		matches := m.narrow(s, listed)
		// A child that copied the carrier's tags may have stale ones.
		s.matches = keep(prefer(matches, func(found Match) bool { return s.Kind.HasOwnShape(found.ARN) }), hasRecord)
		into.unanswered = into.unanswered || s.unanswered
		if doubt := cmp.Or(m.doubtOfScope(s), m.doubtOfOwner(s)); doubt != nil {
			into.refusal = cmp.Or(into.refusal, doubt)
			continue
		}
		for _, carrier := range s.matches {
			into.carriers, into.values = append(into.carriers, carrier), append(into.values, carrier.Tags.Records[key])
		}
		for _, former := range keep(m.formerCarriers(s), hasRecord) {
			into.lastResort = append(into.lastResort, former.Tags.Records[key])
		}
	}
}

func (m *matcher) isPinnedSibling(resourceID string) bool {
	if m.pinnedIDs == nil {
		m.pinnedIDs = map[string]bool{}
		for _, r := range m.Resources {
			m.pinnedIDs[r.ID] = m.pinnedIDs[r.ID] || r.Pinned
		}
	}
	return m.pinnedIDs[resourceID]
}

// observerOf stands in for a carrier that is not desired. Reading a record manages nothing, so no sibling is in its way.
func observerOf(kindName, namespace string) *state.Resource {
	return &state.Resource{
		Kind:      catalog.Named(kindName),
		Namespace: namespace,
		Desired:   state.MR{Policies: state.Policies{"Observe"}},
	}
}

// formerCarriers returns the matches that are gone or replaced, and were surely this XR's.
func (m *matcher) formerCarriers(s *search) []Match {
	return keep(slices.Concat(s.gone, s.replaced), func(found Match) bool {
		alone := &search{Resource: s.Resource, route: ByOwner, matches: []Match{found}}
		return m.XR.Owns(&found.Tags) && len(m.dropUnscoped(alone.matches)) > 0 && m.doubtOfScope(alone) == nil
	})
}
