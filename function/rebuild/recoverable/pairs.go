package recoverable

import (
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// riskOfPair is for one end of an AWS resource whose other end may be a sibling that overwrites its tags.
// Each then writes the records of both, so a rebuild finds it whichever wrote last and whichever is desired first.
func (a *assessor) riskOfPair(r subject) *problem.Problem {
	ends := a.ends[state.End{Kind: r.OtherEndKind(), ExternalName: r.ObservedExternalName}]
	i := slices.IndexFunc(ends, func(end subject) bool {
		// Each region has tags of its own. So has each account, but two ProviderConfigs may lead to one.
		return end.Region() == r.Region() && end.Policies().Allow("Update")
	})
	if i < 0 {
		return a.riskOfLookup(r)
	}
	end, key, record := ends[i], stored.RecordKey(r.ID), stored.EncodeRecord(r.ObservedExternalName)
	synced := stored.Read(r.Observed.SyncedTags.Texts())
	switch {
	case !a.XR.OwnerLasts:
		return problem.NoOwner
	case a.XR.IsVolatile(r.Key):
		return problem.VolatileKey
	case a.refusesOwnerMatches():
		return problem.NoScope
	case r.planned.Records[key] == "" || end.planned.Records[key] == "":
		return problem.NoRoom
	case synced.Records[key] != record, end.ObservedTags.Records[key] != record:
		return problem.RecordNotSynced
	case synced.Owner != a.XR.Owner, synced.Scope != a.Input.Scope, synced.Namespace != r.Namespace:
		return problem.NotSynced
	}
	if tagKey, failed := r.Observed.FailedFilter(a.Filters); failed {
		return problem.FilterMismatch(tagKey)
	}
	return nil
}
