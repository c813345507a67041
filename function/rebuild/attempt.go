// Package rebuild answers one question: if an XR and its MRs were lost, would each AWS resource come back?
//
// It has no rules of its own about matches. Try runs the function's real decision on the XR as a rebuild would
// desire it, and one verdict (verdict.go) compares each decision with the resource that the MR has now.
// Those who ask differ only in the AWS that answers the lookups, and in how they word the verdict:
//
//	the condition   AWS as the MRs report it, and as the planned tags will make it   condition.go, causes.go
//	a rehearsal     the real AWS                                                     failures.go
//	the audit       the real AWS                                                     auditor.go, row.go
//	the forecast    AWS as the planned tags of a whole cluster will make it          forecast.go
package rebuild

import (
	"context"
	"slices"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/match"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
)

// A World is an AWS. It answers match's questions until there are none, and returns the decisions.
type World func(*state.State, *match.Evidence) match.Result

// RealAWS is the World that the resolver reaches.
func RealAWS(ctx context.Context, resolver *resolve.Resolver) World {
	return func(s *state.State, evidence *match.Evidence) match.Result { return resolver.Resolve(ctx, s, evidence) }
}

// An Attempt is a rebuild's decisions for one XR, beside the XR as it is now.
type Attempt struct {
	now, rebuilt *state.State
	// decisions are parallel to the resources of both states.
	decisions []match.Decision
	// early has, by key, the decisions of a stage in which no carrier is desired yet.
	// Nothing shows in which stage a Composition adds a resource, so a record must be found even then.
	early map[string]*match.Decision
}

// Try decides for the XR's resources as if their MRs were lost.
func Try(aws World, now *state.State) *Attempt {
	a := &Attempt{now: now, rebuilt: now.Rebuilt(), early: map[string]*match.Decision{}}
	evidence := match.NewEvidence()
	a.decisions = aws(a.rebuilt, evidence).Decisions
	if slices.ContainsFunc(a.decisions, restsOnCarrier) {
		a.tryEarly(aws, evidence, match.ReadsRecords)
		// A resource with no record of its own may be desired even before those that have one. Their records are strays then.
		isNamed := map[*state.Resource]bool{}
		for _, d := range a.early {
			if d.GivenName != "" {
				isNamed[d.Resource] = true
			}
		}
		if len(isNamed) > 0 {
			a.tryEarly(aws, evidence, func(r *state.Resource) bool { return isNamed[r] })
		}
	}
	return a
}

func (a *Attempt) tryEarly(aws World, evidence *match.Evidence, isDesired func(*state.Resource) bool) {
	decisions := aws(a.rebuilt.WithOnly(isDesired), evidence).Decisions
	for i := range decisions {
		a.early[decisions[i].Key] = &decisions[i]
	}
}

// tryWithoutStep is a rebuild in which nothing is looked up.
func tryWithoutStep(now *state.State) *Attempt {
	a := &Attempt{now: now, rebuilt: now.Rebuilt()}
	for _, r := range a.rebuilt.Resources {
		a.decisions = append(a.decisions, match.Decision{Resource: r, Outcome: match.New})
	}
	return a
}

// underFail returns the state with onNotFound: Fail. The condition promises that a restore works under that setting too.
func underFail(now *state.State) *state.State {
	strict, input := *now, *now.Input
	input.OnNotFound = v1beta1.Fail
	strict.Input = &input
	return &strict
}

func restsOnCarrier(d match.Decision) bool {
	return d.Route == match.ByRecord && !d.IsHarmlessToRepeat()
}
