package match

import (
	"slices"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/state"
)

// maxNamesakes are enough to warn of, and to show in the audit.
const maxNamesakes = 20

// Listing makes evidence of AWS's answer. A name may be in use in thousands of other namespaces, whose
// resources would be gone through for every decision and carried between Crossplane's calls. Only a few are kept.
func (l Lookup) Listing(s *state.State, answer []tagging.Resource) *Listing {
	if l.AnyOne {
		answer = answer[:min(len(answer), 1)]
	}
	if !l.isByName || len(answer) <= maxNamesakes {
		return &Listing{Resources: answer}
	}
	var named []*search
	for _, r := range s.Resources {
		if r.Name == l.Filters[0].Values[0] {
			named = append(named, &search{Resource: r})
		}
	}
	m, listing, namesakes := &matcher{State: s}, &Listing{}, 0
	for _, listed := range answer {
		mayDecide := func(one *search) bool {
			return !m.inOtherNamespace(one, tagsOnly(listed)) ||
				one.nameIsID() && one.providerWouldTake(newMatch(s, one.Kind, listed))
		}
		isNamesake := !slices.ContainsFunc(named, mayDecide)
		if isNamesake {
			namesakes++
		}
		if !isNamesake || namesakes <= maxNamesakes {
			listing.Resources = append(listing.Resources, listed)
		}
	}
	return listing
}
