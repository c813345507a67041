package recoverable

import (
	"cmp"
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// riskOfRecord is for a resource that only a record on a sibling can bring back.
// Nothing shows in which stage a sibling is desired, so the record must be found without it.
func (a *assessor) riskOfRecord(r subject) *problem.Problem {
	key := stored.RecordKey(r.ID)
	carriers := a.carriers[key]
	if len(carriers) == 0 {
		carriers = a.willing
	}
	reaches := a.Reach(r.Resource)
	isReachable := func(carrier subject) bool { return reaches(carrier.Resource) }
	switch {
	case !a.XR.OwnerLasts:
		return problem.NoOwner
	case a.XR.IsVolatile(r.Key):
		return problem.VolatileKey
	case r.ObservedExternalName != "" && a.recorded[r.IdentityAs(r.ObservedExternalName)] > 1:
		return problem.SharedName
	case r.ObservedExternalName != "" && stored.EncodeRecord(r.ObservedExternalName) == "":
		return problem.IllegalName
	case len(carriers) == 0:
		return problem.NoCarrier
	case a.refusesOwnerMatches():
		return problem.NoScope
	case !slices.ContainsFunc(carriers, isReachable):
		return a.riskOfDistance(r, carriers)
	case r.ObservedExternalName == "":
		return problem.Creating
	case len(a.carriers[key]) == 0:
		return problem.CarriersFull
	case a.hasStaleCopy(key, stored.EncodeRecord(r.ObservedExternalName)):
		return problem.RecordNotSynced
	}
	var firstRisk *problem.Problem
	for _, carrier := range carriers {
		if !isReachable(carrier) {
			continue
		}
		risk := a.riskOfCarrier(carrier, key)
		if risk == nil {
			return nil
		}
		firstRisk = cmp.Or(firstRisk, risk)
	}
	return firstRisk
}

// riskOfDistance says why none of the carriers can be reached.
func (a *assessor) riskOfDistance(recorded subject, carriers []subject) *problem.Problem {
	for _, carrier := range carriers {
		if at := a.LocationOf(carrier.Resource); at.Region == "" {
			return problem.Creating
		} else if at.ProviderConfig == recorded.ProviderConfig() {
			return problem.CarrierInOtherRegion(at.Region)
		}
	}
	return problem.CarrierOfOtherConfig
}

// hasStaleCopy looks at every sibling, those that take no updates too: a rebuild refuses records that disagree.
func (a *assessor) hasStaleCopy(key, current string) bool {
	if a.syncedRecords == nil {
		a.syncedRecords = map[string][]string{}
		for _, r := range a.Resources {
			if synced := stored.Read(r.Observed.SyncedTags.Texts()); a.XR.Owns(&synced) {
				for key, value := range synced.Records {
					a.syncedRecords[key] = append(a.syncedRecords[key], value)
				}
			}
		}
	}
	return slices.ContainsFunc(a.syncedRecords[key], func(value string) bool { return value != current })
}

func (a *assessor) riskOfCarrier(carrier subject, key string) *problem.Problem {
	switch {
	case carrier.ObservedExternalName == "", carrier.Observed.SyncedTags.Text(key) != carrier.planned.Records[key]:
		return problem.RecordNotSynced
	// With no scope, a pinned carrier that is desired first is not looked up, and the provider wipes its records.
	case carrier.Pinned && a.Input.Scope == "":
		return problem.NoScope
	case a.XR.Ignores(carrier.ObservedExternalName, carrier.Observed.ARN):
		return problem.Ignored
	}
	return cmp.Or(a.rebuilt.Blocked, a.riskOfAccount(carrier.ProviderConfig()), a.riskOfTags(carrier, true))
}
