package state

import (
	"cmp"
	"slices"
	"strconv"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// Rebuilt returns what the function would be sent if the XR and all its MRs were lost, and the XR applied again.
// Its Resources are parallel to those of s. The condition and the audit both start from it.
func (s *State) Rebuilt() *State {
	rebuilt := *s
	rebuilt.Blocked = s.blockedAfterRebuild()
	rebuilt.Leaving, rebuilt.Children, rebuilt.XR.Composed, rebuilt.UnclaimedCommunityMRs = nil, nil, nil, nil
	// The MRs that exist now would all be found as holders.
	rebuilt.Checks.Holder, rebuilt.Objects = false, noMoreAnswers{s.Objects}
	rebuilt.XR.Ancestors, rebuilt.XR.AwaitsAncestors = nil, false
	if !s.XR.OwnerLasts {
		rebuilt.XR.Owner = ""
		rebuilt.XR.forgetFormerOwners()
	}
	rebuilt.Resources = make([]*Resource, len(s.Resources))
	for i, r := range s.Resources {
		rebuilt.Resources[i] = s.RebuiltResource(r)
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

// RebuiltResource returns the resource as a rebuilt XR would desire it.
func (s *State) RebuiltResource(r *Resource) *Resource {
	lost := *r
	lost.Observed, lost.ObservedExternalName = MR{}, ""
	lost.Manifests = Manifests{DesiredSpec: r.DesiredSpec, DesiredInit: r.DesiredInit}
	lost.DesiredTags, lost.ObservedTags = stored.Tags{}, stored.Tags{}
	// What reached the MR in another way than through the pipeline is taken to reach it again.
	lost.Desired.Region, lost.Desired.Policies = r.Region(), r.Policies()
	lost.Desired.ProviderConfigRef = r.ProviderConfig()
	lost.Community = nil
	lost.Partner = "" // The other end may be desired later, or be linked by a name that is lost.
	if !r.Pinned {
		lost.DesiredExternalName = ""
	}
	if s.XR.IsVolatile(r.CompositionKey) {
		lost.CompositionKey = "rebuilt " + r.CompositionKey
		lost.ID = stored.ResourceID(r.Kind, lost.CompositionKey)
	}
	lost.Name = r.Desired.Name
	// Some functions copy the observed name into the desired state, so only another name is surely the Composition's.
	if lost.Name != "" && lost.Name != r.Name && !s.XR.IsVolatile(lost.Name) {
		lost.Generated = false
	}
	// The name of an MR that got stuck in its first creation is kept, to find what it leaked.
	if leaked := r.Observed.Stuck && r.ObservedExternalName == ""; lost.Generated && !leaked {
		lost.Name, lost.Desired.Name = "", ""
	}
	return &lost
}

// WithOnly returns the state of a stage of the composition in which only some resources are desired.
func (s *State) WithOnly(isDesired func(*Resource) bool) *State {
	stage := *s
	stage.Resources = slices.DeleteFunc(slices.Clone(s.Resources), func(r *Resource) bool { return !isDesired(r) })
	return &stage
}

// AsIfCreated returns the state as it will be once each resource has a name and an external name, or s itself if each has.
// The function gives the external name that the resource at a position is about to get, if that is known. It may be nil.
func (s *State) AsIfCreated(externalNameAt func(int) string) *State {
	if !slices.ContainsFunc(s.Resources, func(r *Resource) bool { return r.ObservedExternalName == "" }) {
		return s
	}
	later := *s
	later.Resources = slices.Clone(s.Resources)
	for i, r := range s.Resources {
		if r.ObservedExternalName != "" {
			continue
		}
		created, name := *r, cmp.Or(r.DesiredExternalName, s.ImportOf(r))
		if externalNameAt != nil {
			name = cmp.Or(externalNameAt(i), name)
		}
		madeUp := "id-" + strconv.Itoa(i) + "-of-" + cmp.Or(r.Name, s.XR.Name)
		created.Name = cmp.Or(r.Name, madeUp)
		if r.Kind.Strategy == catalog.FromMetadataName {
			name = cmp.Or(name, created.Name)
		}
		created.ObservedExternalName = cmp.Or(name, madeUp)
		created.Observed.Stuck, created.Observed.CreationBegun = false, false
		later.Resources[i] = &created
	}
	return &later
}

// WithoutFormerNames returns the state with no former scope, owner, key or kind.
func (s *State) WithoutFormerNames() *State {
	moved, input := *s, *s.Input
	input.FormerScope, input.MigrateFrom = "", nil
	moved.Input = &input
	moved.XR.forgetFormerOwners()
	if moved.XR.Overrides.Allowed {
		moved.XR.Overrides.Formerly = ""
	}
	moved.Resources = slices.Clone(s.Resources)
	for i, r := range s.Resources {
		if r.FormerID != "" {
			moved.Resources[i] = new(*r)
			moved.Resources[i].FormerID = ""
		}
	}
	return &moved
}
