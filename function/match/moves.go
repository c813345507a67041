package match

import (
	"slices"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// hintOfMove returns a warning if the XR owns something that a new resource may have been
// before a change that nobody told the function of. It returns nil if there is nothing.
func (m *matcher) hintOfMove(s *search) *problem.Problem {
	if s.owned == nil {
		return nil
	}
	for _, listed := range s.owned.under(s.ID) {
		kind := listed.Tags[stored.TagKind]
		if kind != "" && !slices.Contains(m.KindTags(s.Kind), kind) && m.isUnclaimed(s, listed) {
			return problem.FoundInOtherAPIScope(listed.ARN, kind)
		}
	}
	strays := m.straysIn(s.owned)
	for _, listed := range strays[s.Kind.Name] {
		if m.isUnclaimed(s, listed) {
			_, key := stored.SplitResourceID(listed.Tags[stored.TagResource])
			return problem.FoundUnderOtherKey(listed.ARN, key)
		}
	}
	if pair := s.Kind.Pair; pair != nil {
		for _, listed := range slices.Concat(strays[pair.Requester], strays[pair.Accepter]) {
			if m.isUnclaimed(s, listed) {
				return problem.OtherEndFound(listed.ARN)
			}
		}
	}
	return nil
}

type namedMR struct{ kind, name string }

// straysIn returns what is listed under a key that no desired resource has, by kind.
func (m *matcher) straysIn(owned *Listing) map[string][]tagging.Resource {
	if strays, done := m.strays[owned]; done {
		return strays
	}
	desiredIDs, desiredNames := map[string]bool{}, map[namedMR]bool{}
	for _, r := range m.Resources {
		for _, id := range r.IDs() {
			desiredIDs[id] = true
		}
		if r.Name != "" {
			desiredNames[namedMR{r.Kind.Name, r.Name}] = true
		}
	}
	strays := map[string][]tagging.Resource{}
	for _, listed := range owned.Resources {
		id := listed.Tags[stored.TagResource]
		kind, _ := stored.SplitResourceID(id)
		if !desiredIDs[id] && !desiredNames[namedMR{kind, listed.Tags[stored.TagName]}] {
			strays[kind] = append(strays[kind], listed)
		}
	}
	m.strays[owned] = strays
	return strays
}

// isUnclaimed reports whether the listed resource could be imported, were it under the right key.
func (m *matcher) isUnclaimed(s *search, listed tagging.Resource) bool {
	found := newMatch(m.State, s.Kind, listed)
	isOurs := m.XR.Owns(&found.Tags) && !m.inOtherNamespace(s, found) && !m.inOtherScope(found)
	return isOurs && !s.Kind.IsCopy(found.ARN) && !m.isIgnored(s, found) &&
		!m.isAnotherKeys(s.Resource, found.likelyExternalName())
}
