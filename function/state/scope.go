package state

import (
	"cmp"
	"slices"

	"function-aws-importer/function/problem"
)

// noteChangedScope blocks all lookups if an MR was tagged with another scope than ours. The setting is then
// mistyped or forgotten, unless formerScope says otherwise, and a lookup would miss all that the XR owns.
func (s *State) noteChangedScope() {
	for _, r := range slices.Concat(s.Resources, s.Leaving) {
		if s.HasChangedScope(r) {
			s.KeptScope = r.ObservedTags.Scope
			s.Blocked = problem.ScopeChanged(s.KeptScope, s.Input.Scope)
			return
		}
	}
}

// HasChangedScope reports whether writing our scope would change the MR's scope tag unasked.
func (s *State) HasChangedScope(r *Resource) bool {
	scope := r.ObservedTags.Scope
	isAnother := scope != "" && scope != s.Input.Scope && scope != s.Input.FormerScope
	// The spec of an MR that the function doesn't tag may show another's tags.
	return isAnother && !r.Kind.CreateOnlyTags && !r.Skipped() && !r.Policies().OnlyObserve()
}

// ScopeToWrite is the value of the resource's scope tag.
func (s *State) ScopeToWrite(r *Resource) string {
	if s.KeptScope == "" {
		return s.Input.Scope
	}
	return cmp.Or(r.ObservedTags.Scope, s.KeptScope)
}
