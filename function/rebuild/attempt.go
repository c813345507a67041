package rebuild

import (
	"context"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
)

// An Attempt is a rebuild's lookups for one XR, beside the XR as it is now.
type Attempt struct {
	now, rebuilt *state.State
	// decisions are parallel to the resources of both.
	decisions []match.Decision
	// early are the decisions of a stage in which no carrier is desired yet, by key.
	early map[string]match.Decision
}

// A Resolver answers match's questions.
type Resolver interface {
	Resolve(ctx context.Context, s *state.State, evidence *match.Evidence) match.Result
}

// WithoutStep is a rebuild in which nothing is looked up.
func WithoutStep(now *state.State) *Attempt {
	a := &Attempt{now: now, rebuilt: now.Rebuilt()}
	for _, r := range a.rebuilt.Resources {
		a.decisions = append(a.decisions, match.Decision{Resource: r, Outcome: match.New})
	}
	return a
}

// Try decides for the XR's resources as if their MRs were lost.
func Try(ctx context.Context, resolver Resolver, now *state.State) *Attempt {
	a := &Attempt{now: now, rebuilt: now.Rebuilt(), early: map[string]match.Decision{}}
	evidence := match.NewEvidence()
	a.decisions = resolver.Resolve(ctx, a.rebuilt, evidence).Decisions
	if slices.ContainsFunc(a.decisions, restsOnCarrier) {
		for _, d := range resolver.Resolve(ctx, a.rebuilt.WithOnly(match.ReadsRecords), evidence).Decisions {
			a.early[d.Key] = d
		}
	}
	return a
}

func restsOnCarrier(d match.Decision) bool {
	return d.Route == match.ByRecord && !d.IsHarmlessToRepeat()
}

// A difference is how an import differs from what the MR stands for now.
type difference int

const (
	none difference = iota
	anotherResource
	anotherAccount
	// onlyWithItsCarrier means that its record is found only if its carrier is desired as early as it is.
	onlyWithItsCarrier
)

func (a *Attempt) differenceOf(now *state.Resource, imported *match.Decision) difference {
	name, ownARN := now.ObservedExternalName, now.Observed.ARN
	isRevision := now.Kind.ImportedByRevision && strings.Contains(imported.ExternalName, "/"+name+":")
	switch {
	case imported.ExternalName != name && !isRevision && !now.Kind.IsAnotherNameOf(imported.ExternalName, ownARN):
		return anotherResource
	case slices.ContainsFunc(imported.ARNs, func(found string) bool { return inOtherAccount(found, ownARN) }):
		return anotherAccount
	case restsOnCarrier(*imported) && a.early[imported.Key].ExternalName != name:
		return onlyWithItsCarrier
	}
	return none
}

// providerFindsIt reports whether the provider would arrive at the same AWS resource with no import.
func providerFindsIt(now *state.Resource) bool {
	nameIsItsID := now.ObservedExternalName == now.Name || now.ObservedExternalName == ""
	return now.Kind.Strategy == catalog.FromSpec || now.NamesItself() && nameIsItsID
}

func inOtherAccount(a, b string) bool {
	return state.AccountOf(a) != "" && state.AccountOf(b) != "" && state.AccountOf(a) != state.AccountOf(b)
}
