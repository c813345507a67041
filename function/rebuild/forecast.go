package rebuild

import (
	"cmp"
	"slices"
	"sync"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/tag"
)

// A Forecast gives the audit's verdicts as they would be with the step installed and its tags synced. It calls nothing.
// It is of a whole cluster, so that XRs which would find each other's resources show. Add every XR before asking for rows.
type Forecast struct {
	cluster *state.Cluster
	aws     *imaginedAWS
	// accounts has the account of each MR that the function's own credentials would look for.
	accounts []string
	// mainAccount is taken to be the function's own.
	mainAccount func() string
}

// NewForecast returns an empty Forecast.
func NewForecast(cluster *state.Cluster) *Forecast {
	f := &Forecast{cluster: cluster, aws: newImaginedAWS(chooseOrMakeUp)}
	f.mainAccount = sync.OnceValue(func() string { return mostFrequent(slices.Values(f.accounts)) })
	return f
}

// A ForecastXR is an XR that has been added to a Forecast.
type ForecastXR struct {
	state *state.State
	// given are its MRs as the input has them, and updated those whose tags would change. Both are by the resources' keys.
	given   map[string]*state.MR
	updated map[string]bool
	// lacksXR means that the MRs have a controller which is not in the input.
	lacksXR bool
}

// Add plans the tags of one XR's MRs.
func (f *Forecast) Add(siblings []*state.MR, settings state.Settings) *ForecastXR {
	settings.Checks = state.Checks{}
	xr := &ForecastXR{given: map[string]*state.MR{}, updated: map[string]bool{}}
	for _, mr := range siblings {
		xr.given[mr.Ref().String()] = mr
	}
	if f.cluster.XROf(siblings[0]) == nil {
		xr.state, xr.lacksXR = state.FromCluster(f.cluster, siblings, settings), siblings[0].HasController()
		return xr
	}
	s := state.BeforeInstall(f.cluster, siblings, settings)
	s = s.With(tag.Parameters(s)).AsIfCreated(nil)
	xr.state = s
	planned := tag.PlanForKnown(s)
	for i, tags := range plannedTags(s, planned) {
		r := s.Resources[i]
		f.aws.add(s, r, tags)
		xr.updated[r.Key] = r.TakesTags() && !planned[i].Equal(&r.ObservedTags)
		if account := guessedAccount(s, r); account != "" && !assumesRole(s, r) {
			f.accounts = append(f.accounts, account)
		}
	}
	return xr
}

// Rows gives the verdict on each of the XR's MRs.
func (f *Forecast) Rows(xr *ForecastXR) []Row {
	s := xr.state
	attempt := Try(f.aws.resolve, s)
	causes := sync.OnceValue(func() *explainer {
		planned := tag.PlanForKnown(s)
		return newExplainer(attempt, planned, plannedTags(s, planned))
	})
	// One lookup in the wrong account may get the whole XR refused.
	var doubt *problem.Problem
	for _, r := range s.Resources {
		doubt = cmp.Or(doubt, f.doubtOfAccount(s, r))
	}
	// A kind with no tags can't show whether the step saw it, so it goes by its siblings.
	isStepTooEarly := slices.ContainsFunc(s.Resources, xr.wasPassedOver)
	var rows []Row
	for i, row := range attempt.rows() {
		r := s.Resources[i]
		given := xr.given[r.Key]
		if given == nil {
			continue // The function would add this carrier.
		}
		row.MR, row.ExternalName, row.TagUpdate = given, s.RealName(r.Kind, given.ExternalName), xr.updated[r.Key]
		// Only AWS could show these.
		row.ARNs, row.Stuck, row.Leaked = []string{}, false, nil
		comesBack := row.Verdict == ComesBack
		switch {
		case xr.lacksXR && row.Verdict != NeedsNoImport:
			row.Overrule(Unchecked, problem.NeedsXR)
		case comesBack && (xr.wasPassedOver(r) || isStepTooEarly && row.By == string(match.ByRecord)):
			row.Overrule(WouldBeDuplicated, problem.ComposedAfterTheStep)
		case comesBack && given.Stuck && row.ExternalName == "":
			row.Overrule(Unchecked, problem.StuckUnnamed)
		case comesBack && doubt != nil:
			row.Overrule(Unchecked, doubt)
		case row.IsSafe():
			row.Fix = ""
		case row.Verdict != Unchecked && isComposed(r):
			explainInForecast(&row, r, causes().lastingCause(i, true))
		}
		rows = append(rows, row)
	}
	return rows
}

// explainInForecast prefers the condition's words, which say what to change, to the audit's, which only point to the condition.
func explainInForecast(row *Row, r *state.Resource, cause *problem.Problem) {
	switch {
	case cause != nil && cause != problem.RebuildWouldFail && cause != problem.Creating:
		row.Overrule(row.Verdict, cause)
	case r.TakesTags() && !mayUpdate(r):
		row.Overrule(row.Verdict, problem.NotUpdated)
	case isNeverTagged(r):
		row.Fix = problem.FixInForecast
	}
}

// wasPassedOver reports whether the step is installed already, and yet has not written the tags that it would plan.
func (xr *ForecastXR) wasPassedOver(r *state.Resource) bool {
	reason := xr.state.XR.Condition.Reason
	hasApplied := reason != "" && reason != problem.ReasonRefused && reason != problem.ReasonInvalidInput
	return hasApplied && xr.given[r.Key] != nil && xr.updated[r.Key] && r.ObservedTags.Count() == 0
}
