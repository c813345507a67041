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
	// doubt and failure refuse the resource if no copy was found. The failure is that a location could not be listed.
	doubt, failure *problem.Problem
}

// listRecords excuses one failure only: a denial in a region that nobody has named, while another region answers.
// Many organizations deny all regions but their own, and the XR can have nothing in those.
func (m *matcher) listRecords(r *state.Resource, id string) listedRecords {
	var found listedRecords
	var excused *problem.Problem
	hasAnswer := false
	for _, at := range m.RecordLocations(r) {
		if access := m.accessFor(r, at.Location); access.unanswered || access.failure != nil {
			return listedRecords{unanswered: access.unanswered, failure: access.failure}
		}
		switch listing, answered := m.listing(Lookup{Location: at.Location, Filters: ownerFilters(m.State, r)}); {
		case !answered:
			found.unanswered = true
		case listing.IsDenied && at.ByDefault:
			excused = cmp.Or(excused, listing.Failure)
		case listing.Failure != nil:
			// One that may pass comes first, since create doesn't get past that.
			if found.failure == nil || listing.Failure.Passing && !found.failure.Passing {
				found.failure = listing.Failure
			}
		default:
			hasAnswer, m.owned[at.Location] = true, listing
			m.readCarriers(stored.RecordKey(id), at.Location, listing, &found)
		}
	}
	if !hasAnswer {
		found.failure = cmp.Or(found.failure, excused)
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
		if doubt := m.doubtOfScope(s); doubt != nil {
			into.doubt = cmp.Or(into.doubt, doubt)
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
		return m.XR.Owns(&found.Tags) && len(m.dropUnscoped(ByOwner, alone.matches)) > 0 && m.doubtOfScope(alone) == nil
	})
}
