package match

import (
	"slices"

	"function-aws-importer/function/state"
)

// withGivenNames names each new MR that the provider can then find again by that name. It comes after the records, since a record wins.
func (m *matcher) withGivenNames(proposed []Decision) []Decision {
	decisions := slices.Clone(proposed)
	for i, d := range proposed {
		if d.Outcome == New {
			decisions[i].GivenName = m.nameToGive(d.Resource)
		}
	}
	return decisions
}

// nameToGive is empty for an MR that exists, or that the Composition names.
func (m *matcher) nameToGive(r *state.Resource) string {
	if r.Exists() || r.Desired.Name != "" || r.Name != "" {
		return ""
	}
	return m.GivenName(r)
}
