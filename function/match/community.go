package match

import (
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// A key may move from the community provider's kind to upjet's. No lookup finds the resource, since that provider's
// tags name another kind. Its MR shows it, but only until Crossplane has composed the new one. So the decision can't wait.

func (m *matcher) withCommunityMRs(proposed []Decision) []Decision {
	if !slices.ContainsFunc(proposed, func(d Decision) bool { return d.Community != nil }) {
		return proposed
	}
	decisions := slices.Clone(proposed)
	for i, d := range proposed {
		if d.Community != nil && d.Outcome != Skipped && d.Outcome != Undecided {
			decisions[i] = m.takeOverFromCommunity(d, d.Community)
		}
	}
	return decisions
}

func (m *matcher) takeOverFromCommunity(d Decision, old *state.CommunityMR) Decision {
	isElsewhere := !d.Kind.Global && old.Region != "" && d.Region() != "" && old.Region != d.Region()
	isOpen := d.ExternalName == "" && (d.Outcome != Refused || d.FoundNothing)
	// What the old MR only observed may be another's, and another ProviderConfig may lead to another account.
	isSurelyTheSame := d.Kind.SharesIDWithCommunity && old.KindName == d.Kind.Name &&
		old.ProviderConfig == d.ProviderConfig().Name && (!old.OnlyObserves || d.Policies().OnlyObserve())
	switch {
	case isElsewhere, m.XR.Ignores(old.ExternalName):
		return d
	case isOpen && !isSurelyTheSame && m.isReallyNew(d.Resource) && d.IDOnAWS() != old.ExternalName:
		return d
	case old.DeletesResource:
		return refused(d.Resource, problem.CommunityMRWouldDelete(old.ExternalName, old.Ref))
	case !isOpen:
		return d
	case !isSurelyTheSame && d.IDOnAWS() == old.ExternalName:
		return d // It comes with that name anyway.
	case !isSurelyTheSame:
		return refused(d.Resource, m.asSet(problem.CommunityIDMayDiffer(old.ExternalName))).havingFoundNothing()
	}
	imported := Decision{Resource: d.Resource, Outcome: Imported, ExternalName: old.ExternalName, Route: ByCommunityMR}
	if old.StaysActive && !old.OnlyObserves {
		imported.Problem = problem.CommunityMRStillRuns(old.Name)
	}
	return imported
}

// communityStray is for a key that was renamed in the same move. The two providers' kinds have other names, so any kind counts.
func (p *past) communityStray(d Decision) *problem.Problem {
	for _, old := range p.UnclaimedCommunityMRs {
		if !old.OnlyObserves && !p.XR.Ignores(old.ExternalName) && !d.IsAddedCarrier() {
			return problem.Stray(old.ExternalName, old.Key)
		}
	}
	return nil
}
