package state

import (
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// Rebuilt returns what the function would be sent if the XR and all its MRs were lost, and the XR applied again.
// Its Resources are parallel to those of s. The condition and the audit both start from it.
func (s *State) Rebuilt() *State {
	rebuilt := *s
	rebuilt.Blocked = s.blockedAfterRebuild()
	rebuilt.Leaving, rebuilt.XR.Composed = nil, nil
	// The MRs that exist now would all be found as holders.
	rebuilt.Checks.Holder, rebuilt.Objects = false, noMoreAnswers{s.Objects}
	rebuilt.XR.Ancestors, rebuilt.XR.AwaitsAncestors = nil, false
	if !s.XR.OwnerLasts {
		rebuilt.XR.Owner, rebuilt.XR.FormerOwners, rebuilt.XR.ClusterScopedOwner = "", nil, ""
	}
	rebuilt.Resources = make([]*Resource, len(s.Resources))
	for i, r := range s.Resources {
		rebuilt.Resources[i] = r.Rebuilt()
	}
	return &rebuilt
}

func (s *State) blockedAfterRebuild() *problem.Problem {
	if s.XR.Missing && s.Blocked != nil {
		return s.Blocked
	}
	for i, f := range s.Input.TagFilters {
		if f.ValuePath != "" && (isStatusPath(f.ValuePath) || s.XR.IsVolatile(s.Filters[i].Values[0])) {
			return problem.UnstableFilter(f.Key)
		}
	}
	if s.Blocked == nil && isStatusPath(s.Input.OwnerPath) {
		return problem.NoOwner
	}
	return s.Blocked
}

// Rebuilt returns the resource as a rebuilt XR would desire it.
func (r *Resource) Rebuilt() *Resource {
	lost := *r
	lost.Observed, lost.ObservedSpec, lost.ObservedExternalName = MR{}, nil, ""
	lost.DesiredTags, lost.ObservedTags = stored.Tags{}, stored.Tags{}
	// What reached the MR in another way than through the pipeline is taken to reach it again.
	lost.Desired.Region, lost.Desired.Policies = r.Region(), r.Policies()
	lost.Desired.ProviderConfigRef = r.ProviderConfig()
	lost.Partner = "" // The other end may be desired later, or be linked by a name that is lost.
	if !r.Pinned {
		lost.DesiredExternalName = ""
	}
	lost.Name = r.Desired.Name
	// The name of an MR that got stuck in its first creation is kept, to find what it leaked.
	if leaked := r.Observed.Stuck && r.ObservedExternalName == ""; r.Generated && !leaked {
		lost.Name = ""
	}
	return &lost
}

// WithOnly returns the state of a stage of the composition in which only some resources are desired.
func (s *State) WithOnly(isDesired func(*Resource) bool) *State {
	stage := *s
	stage.Resources = slices.DeleteFunc(slices.Clone(s.Resources), func(r *Resource) bool { return !isDesired(r) })
	return &stage
}
