package recoverable

import (
	"cmp"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// isSteered reports whether an annotation would have the last word in a rebuild.
func (a *assessor) isSteered(r subject) bool {
	if r.Skipped() {
		return false
	}
	wanted := a.importOf(r)
	isImported := wanted != "" && (a.XR.Overrides.Allowed || wanted != r.ObservedExternalName || !r.isFoundByTags())
	// Its own tags never reach AWS if it only observes.
	isAdopted := r.Adoption.IsSet() && (r.Policies().OnlyObserve() || !r.isFoundByTags())
	// For a kind that can't be adopted, create leaves all as it would be with no adopt.
	if r.Adoption.Problem != nil && !r.Adoption.IsMalformed() && a.XR.Overrides.Allowed {
		isAdopted = isAdopted && !a.XR.Overrides.Create[r.CompositionKey]
	}
	return isImported || isAdopted || a.XR.Overrides.Malformed != nil && !r.isFoundByTags()
}

// importOf gives the MR's own external name if the annotation has another name of the same resource.
func (a *assessor) importOf(r subject) string {
	wanted := a.ImportOf(r.Resource)
	if r.Kind.IsAnotherNameOf(wanted, r.Observed.ARN) {
		return r.ObservedExternalName
	}
	return wanted
}

// isFoundByTags is false for what the provider finds unaided: a rebuild leaves that open to the annotations.
func (r subject) isFoundByTags() bool {
	return match.IsLookedUp(r.rebuilt) && r.TakesTags() || match.ReadsRecords(r.rebuilt) && !r.IsHarmlessToRepeat()
}

func (a *assessor) riskOfSteering(r subject) *problem.Problem {
	overrides := &a.XR.Overrides
	switch wanted := a.importOf(r); {
	case r.ObservedExternalName == "":
		return problem.Creating
	case a.XR.Ignores(r.ObservedExternalName, r.Observed.ARN):
		return problem.Ignored
	case wanted != "" && wanted != r.ObservedExternalName:
		return problem.StaleImport
	case wanted != "" && !overrides.Allowed:
		return problem.OverridesOff(stored.AnnotationImport)
	case wanted != "" && a.XR.IsVolatile(r.Key):
		return problem.VolatileKey
	case wanted != "":
		return cmp.Or(a.rebuilt.Blocked, a.riskOfAccount(r.ProviderConfig()), a.riskOfAnothersTags(r))
	case overrides.Malformed != nil:
		return overrides.Malformed
	case overrides.Formerly != "" && !overrides.Allowed:
		return problem.OverridesOff(stored.AnnotationFormerly)
	}
	return a.riskOfAdoption(r)
}

// riskOfAnothersTags is for what adopt and import would refuse.
func (a *assessor) riskOfAnothersTags(r subject) *problem.Problem {
	synced, ours := stored.Read(r.Observed.SyncedTags.Texts()), cmp.Or(r.Namespace, a.XR.Tenant)
	hasOtherOwner := synced.Owner != "" && !a.rebuilt.XR.Owns(&synced)
	hasOtherScope := synced.Scope != "" && synced.Scope != a.Input.Scope && synced.Scope != a.Input.FormerScope
	hasOtherNamespace := synced.Namespace != "" && ours != "" && synced.Namespace != ours &&
		!a.XR.Overrides.IsFormerly(synced.Owner)
	if r.Kind.Findable && (hasOtherOwner || hasOtherScope || hasOtherNamespace) {
		return problem.SteeredIsAnothers
	}
	return nil
}

// riskOfAdoption holds the selector against the tags that the provider last saw on AWS.
func (a *assessor) riskOfAdoption(r subject) *problem.Problem {
	if risk := cmp.Or(r.Adoption.Problem, a.riskOfAnothersTags(r)); risk != nil {
		return risk
	}
	// Some kinds report no tags in their status.
	if key, failed := r.Observed.FailedFilter(r.Adoption.Filters); failed && len(r.Observed.SyncedTags) > 0 {
		return problem.AdoptedLacksTag(key)
	}
	return nil
}
