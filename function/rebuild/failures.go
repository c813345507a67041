package rebuild

import (
	"slices"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// NeedsLookups reports whether a rebuild of the XR would ask AWS anything that matters.
func NeedsLookups(now *state.State) bool {
	return slices.ContainsFunc(now.Resources, func(r *state.Resource) bool { return isRehearsed(r.Rebuilt()) })
}

func isRehearsed(r *state.Resource) bool {
	return match.IsLookedUp(r) || match.ReadsRecords(r) && !r.IsHarmlessToRepeat()
}

// Failures returns the resources that would not come back, worded for the condition.
// Conclusive is false if passing trouble kept any from being judged.
func (a *Attempt) Failures() (failures *problem.Findings, conclusive bool) {
	failures, conclusive = &problem.Findings{}, true
	for i, now := range a.now.Resources {
		if !isRehearsed(a.rebuilt.Resources[i]) {
			continue
		}
		switch failure := a.failureOf(now, &a.decisions[i]); {
		case failure == nil:
		case failure.Passing:
			conclusive = false
		default:
			failures.Add(now.Key, failure)
		}
	}
	return failures, conclusive
}

func (a *Attempt) failureOf(now *state.Resource, d *match.Decision) *problem.Problem {
	failure := a.wordedFailure(now, d)
	if failure != nil && d.Unchecked != nil && d.Unchecked.Passing {
		return d.Unchecked // With an answer, a dead match might have been dropped.
	}
	return failure
}

func (a *Attempt) wordedFailure(now *state.Resource, d *match.Decision) *problem.Problem {
	isOfSetup := d.Problem != nil && (d.Problem.Cause != problem.CauseDoubt || d.Problem.Reason == problem.ReasonNoAccount)
	switch {
	case d.Outcome == match.Imported:
		return a.failureOfImport(now, d)
	case isOfSetup, d.Problem != nil && d.Problem.Passing:
		return d.Problem
	case d.Outcome == match.Known && (d.Found != nil || !a.isTaggedAsOurs(now)):
		return nil
	case d.Outcome == match.New && !now.TagsSuffice() && providerFindsIt(now):
		return nil
	case d.Outcome == match.Refused && d.Problem.Reason == problem.ReasonInvalidInput:
		return d.Problem
	case d.Outcome != match.Refused, d.FoundNothing:
		return problem.RehearsalFoundNothing
	case len(d.ARNs) > 1:
		return problem.RehearsalFoundSecond
	}
	return problem.RehearsalRefused
}

// isTaggedAsOurs reports whether a lookup in the right place would have to find it.
func (a *Attempt) isTaggedAsOurs(now *state.Resource) bool {
	synced := now.Observed.SyncedTags
	_, failsFilter := now.Observed.FailedFilter(a.now.Filters)
	isOurs := a.rebuilt.XR.Owner != "" && synced.Text(stored.TagOwner) == a.rebuilt.XR.Owner &&
		synced.Text(stored.TagResource) == now.ID
	return isOurs && now.TagsSuffice() && !failsFilter
}

func (a *Attempt) failureOfImport(now *state.Resource, d *match.Decision) *problem.Problem {
	switch a.differenceOf(now, d) {
	case anotherResource:
		return problem.RehearsalFoundAnother
	case anotherAccount:
		return problem.RehearsalInOtherAccount(state.AccountOf(now.Observed.ARN))
	case onlyWithItsCarrier:
		if early := a.early[d.Key]; early.Outcome != match.Imported {
			return a.failureOf(now, &early)
		}
		return problem.RehearsalFoundAnother
	case none:
	}
	return nil
}
