// Package forecast gives the audit's verdicts as they would be with the step installed and its tags synced.
// It plans the tags as the function would, and answers a rebuild's lookups from them. It calls nothing.
package forecast

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/rebuild/recoverable"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
	"function-aws-importer/function/tag"
)

// A Forecast is of a whole cluster, so that XRs which would find each other's resources show. Add every XR first.
type Forecast struct {
	cluster *state.Cluster
	aws     imaginedAWS
	// mrsByAccount counts those that the function's own credentials would look for.
	mrsByAccount map[string]int
}

// New returns an empty Forecast.
func New(cluster *state.Cluster) *Forecast {
	return &Forecast{cluster: cluster, aws: imaginedAWS{}, mrsByAccount: map[string]int{}}
}

// An XR is one that has been added.
type XR struct {
	state *state.State
	// given are its MRs as the input has them, and updated those whose tags would change, by the resources' keys.
	given   map[string]*state.MR
	updated map[string]bool
	// lacksXR means that the MRs have a controller which is not in the input.
	lacksXR bool
	// risks are the condition's, once they are needed.
	risks []*problem.Problem
}

// Add plans the tags of one XR's MRs.
func (f *Forecast) Add(siblings []*state.MR, settings state.Settings) *XR {
	settings.Checks = state.Checks{}
	xr := &XR{given: map[string]*state.MR{}, updated: map[string]bool{}}
	for _, mr := range siblings {
		xr.given[mr.Ref().String()] = mr
	}
	if f.cluster.XROf(siblings[0]) == nil {
		xr.state, xr.lacksXR = state.FromCluster(f.cluster, siblings, settings), siblings[0].HasController()
		return xr
	}
	xr.state = state.BeforeInstall(f.cluster, siblings, settings)
	s := xr.state.With(tag.Parameters(xr.state))
	for i, planned := range tag.Plan(s, known(s)) {
		r := s.Resources[i]
		f.aws.add(s, r, xr.given[r.Key], withoutVolatileKeys(s, r, planned))
		xr.updated[r.Key] = r.TakesTags() && !maps.Equal(maps.Collect(planned.All()), maps.Collect(r.ObservedTags.All()))
		if account := guessedAccount(s, r); account != "" && !assumesRole(s, r) {
			f.mrsByAccount[account]++
		}
	}
	return xr
}

// withoutVolatileKeys leaves out the tags that name a key which a rebuild wouldn't have.
func withoutVolatileKeys(s *state.State, r *state.Resource, planned stored.Tags) stored.Tags {
	if s.XR.IsVolatile(r.CompositionKey) {
		planned.Resource = ""
	}
	planned.Records = maps.Clone(planned.Records)
	for i := 0; i < len(s.Resources) && len(planned.Records) > 0; i++ {
		if sibling := s.Resources[i]; s.XR.IsVolatile(sibling.CompositionKey) {
			delete(planned.Records, stored.RecordKey(sibling.ID))
		}
	}
	return planned
}

// Rows gives the verdict on each of the XR's MRs.
func (f *Forecast) Rows(ctx context.Context, xr *XR) []rebuild.Row {
	rows := rebuild.Try(ctx, f.aws, xr.state).Rows()
	// One lookup in the wrong account may get the whole XR refused.
	var doubt *problem.Problem
	for _, r := range xr.state.Resources {
		doubt = cmp.Or(doubt, f.doubtOfAccount(xr.state, r))
	}
	// A kind with no tags can't show whether the step saw it, so it goes by its siblings.
	isStepTooEarly := slices.ContainsFunc(xr.state.Resources, xr.wasPassedOver)
	for i, r := range xr.state.Resources {
		row, given := &rows[i], xr.given[r.Key]
		row.MR, row.ExternalName, row.TagUpdate = given, xr.state.RealName(r.Kind, given.ExternalName), xr.updated[r.Key]
		// Only AWS could show these.
		row.ARNs, row.Stuck, row.Leaked = []string{}, false, nil
		comesBack := row.Verdict == rebuild.ComesBack
		switch {
		case xr.lacksXR && row.Verdict != rebuild.NeedsNoImport:
			row.Overrule(rebuild.Unchecked, problem.NeedsXR)
		case comesBack && (xr.wasPassedOver(r) || isStepTooEarly && row.By == string(match.ByRecord)):
			row.Overrule(rebuild.WouldBeDuplicated, composedAfterTheStep)
		case comesBack && given.Stuck && row.ExternalName == "":
			row.Overrule(rebuild.Unchecked, problem.StuckUnnamed)
		case comesBack && doubt != nil:
			row.Overrule(rebuild.Unchecked, doubt)
		case row.IsSafe():
			row.Fix = ""
		case row.Verdict != rebuild.Unchecked:
			// The condition knows what to change, where the audit can only point to it.
			if risk := xr.lastingRisk(i); risk != nil {
				row.Overrule(row.Verdict, risk)
			} else if r.TakesTags() && !mayUpdate(r) {
				row.Overrule(row.Verdict, notUpdated)
			} else if row.Fix == problem.FixAddStep {
				row.Fix = "Check its tags against the Input's tagFilters, and that no other XR has its owner"
			}
		}
	}
	return rows
}

// wasPassedOver reports whether the step is installed already, and yet has not written the tags that it would plan.
func (xr *XR) wasPassedOver(r *state.Resource) bool {
	reason := xr.state.XR.Condition.Reason
	hasApplied := reason != "" && reason != problem.ReasonRefused && reason != problem.ReasonInvalidInput
	return hasApplied && xr.updated[r.Key] && r.ObservedTags.Count() == 0
}

func (xr *XR) lastingRisk(i int) *problem.Problem {
	if xr.risks == nil {
		xr.risks = recoverable.Risks(xr.state, tag.Plan(xr.state, known(xr.state)))
	}
	if risk := xr.risks[i]; risk != nil && risk.Reason != problem.ReasonTagsNotSynced && risk.Reason != problem.ReasonCreating {
		return risk
	}
	return nil
}

func known(s *state.State) []match.Decision {
	decisions := make([]match.Decision, len(s.Resources))
	for i, r := range s.Resources {
		decisions[i] = match.Decision{Resource: r, Outcome: match.Known, ExternalName: cmp.Or(r.KnownExternalName(), r.Name)}
	}
	return decisions
}
