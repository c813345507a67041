package match

import (
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// Where only its parent can tell a resource from a namesake, and a reference gives that parent, neither answer is safe:
// an import may steal, and a refusal would keep the provider from ever resolving the reference. So the MR is composed, and held.
//
// Take a node group named workers that selects its EKS cluster, while another namespace has workers in the cluster team-a.
// The MR is held until its spec says team-b. Then the match is no match, and the node group is new.

// canAwaitParent is false where no hold would keep the provider from taking the namesake meanwhile.
func (m *matcher) canAwaitParent(r *state.Resource) bool {
	return r.Parent.AwaitsValue() && m.Holds(r) && r.KnownExternalName() == "" && !r.Observed.CreationBegun
}

// awaitsParent reports whether the search has met a namesake that is not this XR's, and may be in another parent.
func (m *matcher) awaitsParent(s *search) bool {
	mayBeElsewhere := func(found Match) bool {
		return s.Parent.AgainstARN(s.Kind, found.ARN) == state.Unsure && !m.XR.Owns(&found.Tags)
	}
	if len(s.matches) > 0 {
		return m.canAwaitParent(s.Resource) && slices.ContainsFunc(s.matches, mayBeElsewhere)
	}
	return m.canAwaitParent(s.Resource) && slices.ContainsFunc(s.foreign, func(found Match) bool {
		return s.providerWouldTake(found) && s.Parent.AgainstARN(s.Kind, found.ARN) == state.Unsure
	})
}

// againstOutsider compares the resource that is about to be imported with that of another XR's MR of the same external name.
func (d *Decision) againstOutsider(other *state.MR) state.Sameness {
	if d.Kind.HasParent() && d.Found != nil && d.Kind.HasTags && other.ARN != "" {
		if d.Found.ARN == other.ARN {
			return state.Same
		}
		return state.Other
	}
	return d.Parent.Against(other.Parent)
}

func awaitingParent(r *state.Resource) Decision { return waiting(r, problem.AwaitsParent) }
