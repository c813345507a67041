package match

import (
	"slices"

	"function-aws-importer/function/state"
)

// withPartners is for the two ends of one AWS resource, such as a peering connection and its accepter.
// They overwrite each other's tags, so only one is found. If they are linked, the other takes its external name.
func (m *matcher) withPartners(proposed []Decision) []Decision {
	// byKey has the ends that have an external name.
	byKey := map[string]*Decision{}
	for i := range proposed {
		end := &proposed[i]
		if end.Kind.Pair == nil || end.ExternalName == "" || m.XR.Ignores(end.ExternalName) || m.XR.Ignores(end.ARNs...) {
			continue
		}
		byKey[end.Key] = end
	}
	decisions := slices.Clone(proposed)
	for i, d := range proposed {
		if d.Kind.Pair == nil || !d.FoundNothing {
			continue
		}
		if end := byKey[d.Partner]; end != nil && m.existedBefore(d, *end) {
			decisions[i] = Decision{
				Resource:     d.Resource,
				Outcome:      Imported,
				ExternalName: end.ExternalName,
				Route:        routeOf(*end),
				ARNs:         end.ARNs,
			}
		}
	}
	return decisions
}

// existedBefore is false for an accepter that is yet to accept: with an external name, it never would.
func (m *matcher) existedBefore(d, partner Decision) bool {
	return !d.IsAccepter() ||
		d.IsYetToStart() && (partner.Outcome == Imported || partner.Found != nil || m.lostAnMROf(d.Resource))
}

func (m *matcher) lostAnMROf(r *state.Resource) bool {
	if _, known := m.lostKinds[r.Kind]; !known {
		m.lostKinds[r.Kind] = m.LostAnMROf(r)
	}
	return m.lostKinds[r.Kind]
}

func routeOf(partner Decision) Route {
	if partner.Outcome == Imported {
		return partner.Route
	}
	return ByOwner
}
