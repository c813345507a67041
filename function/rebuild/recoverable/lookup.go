package recoverable

import (
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// riskOfLookup follows a rebuild's lookup through the tags that the provider last saw on AWS.
func (a *assessor) riskOfLookup(r subject) *problem.Problem {
	return a.riskOfTags(r, a.needsItsOwner(r))
}

func (a *assessor) riskOfTags(r subject, byOwner bool) *problem.Problem {
	switch {
	case byOwner && a.XR.IsVolatile(r.Key):
		return problem.VolatileKey
	case byOwner && !a.XR.OwnerLasts:
		return problem.NoOwner
	case byOwner && a.refusesOwnerMatches():
		return problem.NoScope
	}
	lacksScopeTags := r.planned.Scope != a.Input.Scope || r.planned.Namespace != r.Namespace
	lacksOwnerTags := r.planned.Owner != a.XR.Owner || r.planned.Resource != r.ID
	lacksTags := lacksScopeTags || byOwner && lacksOwnerTags
	if r.ObservedExternalName == "" && (!lacksTags || r.Kind.CreateOnlyTags) {
		return problem.Creating
	}
	if risk := a.riskOfExternalName(r); risk != nil {
		return risk
	}
	switch {
	case lacksTags:
		return riskOfMissingTags(r)
	case !r.ownTagsAreSynced(),
		r.syncedAsAnotherKind(),
		r.syncedAsAnotherMR(),
		!byOwner && !r.hasProviderTags() && !r.isFoundByID():
		return problem.NotSynced
	}
	if key, failed := r.Observed.FailedFilter(a.Filters); failed {
		return problem.FilterMismatch(key)
	}
	return nil
}

func (a *assessor) refusesOwnerMatches() bool {
	return a.Input.Scope == "" && a.Input.OnUnscoped != v1beta1.Import
}

// needsItsOwner reports whether the route by name would miss it.
// The provider may run with --skip-default-tags; the owner still finds the resource then.
func (a *assessor) needsItsOwner(r subject) bool {
	keepsName := r.rebuilt.Name != "" && r.rebuilt.Name == r.Name
	hasOnlyOurTags := !r.hasProviderTags() && r.Observed.SyncedTags.Text(stored.TagResource) == r.ID
	return !keepsName || hasOnlyOurTags && !r.isFoundByID()
}

// isFoundByID reports whether its name is its id, and the function's own tag says so.
func (r subject) isFoundByID() bool {
	return r.NamesItself() && !r.Pinned && r.Observed.SyncedTags.Text(stored.TagExternalName) == r.Name
}

func (r subject) hasProviderTags() bool {
	synced := r.Observed.SyncedTags
	return synced.Text(stored.TagName) == r.Name && synced.Text(stored.TagKind) == r.Kind.GroupKind
}

func (r subject) syncedAsAnotherKind() bool {
	kind := r.Observed.SyncedTags.Text(stored.TagKind)
	return kind != "" && kind != r.Kind.GroupKind
}

// syncedAsAnotherMR is true just after an import, and for as long as a second MR overwrites its tags.
func (r subject) syncedAsAnotherMR() bool {
	name := r.Observed.SyncedTags.Text(stored.TagName)
	return name != "" && name != r.Name && r.Policies().Allow("Update") && !r.Kind.CreateOnlyTags
}

func (r subject) ownTagsAreSynced() bool {
	for key, value := range r.planned.Identity() {
		if r.Observed.SyncedTags.Text(key) != *value {
			return false
		}
	}
	return true
}

// riskOfExternalName asks whether a match would give the external name back.
func (a *assessor) riskOfExternalName(r subject) *problem.Problem {
	name, arn := r.ObservedExternalName, r.Observed.ARN
	tagged := r.planned.ExternalName == name
	arnWillDo := r.planned.ExternalName == "" && a.Input.OnMissingTag == v1beta1.UseARN
	switch {
	case tagged && r.Kind.Contradicts(name, arn):
		return problem.NameContradictsARN
	case tagged, arnWillDo && r.Kind.NameFromARN(arn) == name:
		return nil
	case !r.Kind.AcceptsTagValue(name):
		return problem.IllegalName
	}
	return riskOfMissingTags(r)
}

func riskOfMissingTags(r subject) *problem.Problem {
	if r.Kind.CreateOnlyTags {
		return problem.CreateOnlyTags
	}
	return problem.NoRoom
}
