package rebuild

import (
	"context"
	"slices"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
)

// NeedsLookups reports whether a rebuild of the XR would ask AWS anything that matters.
func NeedsLookups(now *state.State) bool {
	return slices.ContainsFunc(now.Resources, func(r *state.Resource) bool { return isRehearsed(now.RebuiltResource(r)) })
}

func isRehearsed(r *state.Resource) bool {
	return match.IsLookedUp(r) || match.ReadsRecords(r) && !r.IsHarmlessToRepeat()
}

// Rehearse tries the rebuild against the real AWS, and returns the resources that would not come back,
// worded for the condition. Unanswered are those that passing trouble kept from being judged.
func Rehearse(ctx context.Context, resolver *resolve.Resolver, now *state.State) (failures, unanswered *problem.Findings) {
	a := Try(RealAWS(ctx, resolver), underFail(now))
	failures, unanswered = &problem.Findings{}, &problem.Findings{}
	for i, r := range now.Resources {
		if !isRehearsed(a.rebuilt.Resources[i]) {
			continue
		}
		switch failure := a.failureOf(r, &a.decisions[i]); {
		case failure == nil:
		case failure.Passing:
			unanswered.Add(r.Key, failure)
		default:
			failures.Add(r.Key, failure.WithoutRemedy())
		}
	}
	return failures, unanswered
}

// failureOf words a verdict for a claim's author, who must not learn of others' resources. It is nil for a safe verdict.
func (a *Attempt) failureOf(now *state.Resource, d *match.Decision) *problem.Problem {
	switch j := a.judge(now, d); {
	case j.IsSafe():
		return nil
	case d.Unchecked != nil && d.Unchecked.Passing:
		return d.Unchecked // With an answer, a dead match might have been dropped.
	case j.why.Is(problem.CodeOnlyWithItsCarrier) && d != a.early[d.Key] && a.early[d.Key].Outcome != match.Imported:
		return a.failureOf(now, a.early[d.Key])
	case j.why.Is(problem.CodeMatchInOtherAccount):
		return problem.RehearsalInOtherAccount(state.AccountOf(now.Observed.ARN))
	case d.Outcome == match.Imported:
		return problem.RehearsalFoundAnother
	case j.why.Passing, j.why.Cause != problem.CauseDoubt, j.why.Reason != "":
		return j.why // These are about the XR's own settings and annotations.
	case d.Outcome != match.Refused, d.FoundNothing, j.why.Is(problem.CodeCarrierRefused):
		return problem.RehearsalFoundNothing
	case len(d.ARNs) > 1:
		return problem.RehearsalFoundSecond
	}
	return problem.RehearsalRefused
}
