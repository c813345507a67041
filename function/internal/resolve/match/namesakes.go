package match

import (
	"slices"

	"function-aws-importer/function/internal/state"
	"function-aws-importer/function/tagging"
)

// maxNamesakes are enough to warn of, and to show in the audit.
const maxNamesakes = 20

// Listing makes evidence of AWS's answer. A name may be in use in thousands of other namespaces, whose
// resources would be gone through for every decision and carried between Crossplane's calls. Only a few are kept.
func (l Lookup) Listing(s *state.State, answer []tagging.Resource) *Listing {
	if !l.isByName || len(answer) <= maxNamesakes {
		return &Listing{Resources: answer}
	}
	m, namesakes := &matcher{State: s}, 0
	named := keep(s.Resources, func(r *state.Resource) bool { return r.Name == l.Filters[0].Values[0] })
	return &Listing{Resources: keep(answer, func(listed tagging.Resource) bool {
		mayDecide := func(r *state.Resource) bool {
			search, found := &search{Resource: r}, newMatch(s, r.Kind, listed)
			return !m.inOtherNamespace(search, found) || search.providerWouldTake(found)
		}
		if slices.ContainsFunc(named, mayDecide) {
			return true
		}
		namesakes++
		return namesakes <= maxNamesakes
	})}
}
