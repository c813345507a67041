package match

import (
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// Where only its parent can tell a resource from a namesake, and that parent has no value yet, neither answer is safe:
// an import may steal, and a refusal would keep the provider from ever resolving the reference. So the MR is composed, and held.
//
// Take a node group named workers that selects its EKS cluster, while another namespace has workers in the cluster team-a.
// The MR is held until its spec says team-b. Then the match is no match, and the node group is new.

// isInOtherParent spares the XR's own match while the spec leaves the parent out, since the Composition may yet fill it in.
func (m *matcher) isInOtherParent(s *search, found Match) bool {
	isSpared := s.Parent.IsLeftOut() && m.XR.Owns(&found.Tags)
	return s.Parent.AgainstARN(s.Kind, found.ARN) == state.Other && !isSpared
}

func (s *search) mayBeInOtherParent(found Match) bool {
	return s.Parent.AgainstARN(s.Kind, found.ARN) == state.Unsure
}

// canAwaitParent is false where no hold would keep the provider from taking the namesake meanwhile.
func (m *matcher) canAwaitParent(r *state.Resource) bool {
	return r.Parent.AwaitsValue() && m.Holds(r) && r.KnownExternalName() == "" && !r.Observed.CreationBegun
}

// awaitsParent reports whether the search has met a namesake that is not this XR's, and may be in another parent.
func (m *matcher) awaitsParent(s *search) bool {
	isUnsure := func(found Match) bool { return s.mayBeInOtherParent(found) && !m.XR.Owns(&found.Tags) }
	namesakes := s.matches
	if len(namesakes) == 0 {
		namesakes = keep(s.foreign, s.providerWouldTake)
	}
	return m.canAwaitParent(s.Resource) && slices.ContainsFunc(namesakes, isUnsure)
}

// meetsNamesake is for an MR that comes with its name, while another scope or namespace has that name in what may be
// another parent. It can't be composed without the name, so it is held until the provider has looked.
func (p *past) meetsNamesake(d Decision) bool {
	if !d.Kind.HasParent() || !p.Holds(d.Resource) {
		return false
	}
	s := p.searches[d.Resource]
	if d.Pinned && s != nil && len(s.matches) == 0 && len(s.foreign) > 0 {
		return len(drop(s.foreign, s.mayBeInOtherParent)) == 0
	}
	return p.isInOtherScopesRecord(d) // A record shows no parent.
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
