package rebuild

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/stored"
	"function-aws-importer/function/tag"
)

// Assess works out the Recoverable condition from observed state, with no call to AWS. A true result has no message yet.
//
// It simulates the rebuild twice. Against the tags that are planned, a failure will last, and causes.go names the
// cause. Against the tags that the MRs report, a failure only means that the provider has yet to write something.
// Take a VPC with a generated name, on the day that the step is installed:
//
//	with no scope   the planned tags get the rebuild refused, since a match by owner needs a scope   NoScope
//	with a scope    the planned tags bring it back, but the reported ones lack the owner             TagsNotSynced
//	a minute later  both bring it back                                                               Recoverable
func Assess(s *state.State, decisions []match.Decision, planned []stored.Tags) state.Condition {
	var atRisk problem.Findings
	if s.KeptScope != "" {
		atRisk.Add(s.XR.Name, s.Blocked)
		return s.FalseCondition(problem.ReasonScopeChanged, &atRisk)
	}
	for _, key := range s.Unsupported {
		atRisk.Add(key, problem.Unsupported)
	}
	for _, child := range s.Children {
		atRisk.Add(child.Key, riskOfChild(child))
	}
	for _, key := range s.UnknownKeys {
		if s.XR.Overrides.Import[key] != "" {
			atRisk.Add(key, problem.ImportPending)
		}
	}
	for i, risk := range risks(s, decisions, planned) {
		atRisk.Add(s.Resources[i].Key, cmp.Or(risk.WithoutRemedy(), hold.HarmOf(s.Resources[i])))
	}
	// While anything else is amiss, a later stage may still need the annotation.
	if isDone := atRisk.Count() == 0 || atRisk.FirstReason() == problem.ReasonNotRehearsed; isDone {
		for _, waiver := range s.XR.Waivers {
			atRisk.Add(waiver.On.Name, problem.WaiverInPlace(waiver.Annotation, waiver.On))
		}
	}
	if atRisk.Count() == 0 {
		return state.Condition{Reason: problem.ReasonRecoverable}
	}
	return s.FalseCondition(atRisk.FirstReason(), &atRisk)
}

// Refused returns the condition of a reconcile that ends in a refusal.
// It gives no cause, since that may name what the claim's author shouldn't see.
func Refused(s *state.State, refusals *problem.Findings) state.Condition {
	var refused problem.Findings
	for _, key := range refusals.Keys() {
		refused.Add(key, problem.RefusedNow)
	}
	return s.FalseCondition(problem.ReasonRefused, &refused)
}

func riskOfChild(child state.Child) *problem.Problem {
	switch hasCondition := child.Condition.Reason != ""; {
	case child.Pending:
		return problem.ChildPending
	case hasCondition && !child.Condition.IsTrue():
		return problem.ChildAtRisk(child.Condition.Reason)
	case !hasCondition && child.MayHaveAWSMRs:
		return problem.ChildLacksStep
	}
	return nil
}

// risks returns why each of the state's resources would not come back, or nil for one that would.
func risks(s *state.State, decisions []match.Decision, planned []stored.Tags) []*problem.Problem {
	all := make([]*problem.Problem, len(s.Resources))
	reported, isSettled := simulate(s, reportedTags(s)), true
	for i, r := range s.Resources {
		all[i] = reported.passingRisk(r, &reported.decisions[i])
		isSettled = isSettled && all[i] == nil && isSynced(r, &planned[i])
	}
	if isSettled {
		return all // The planned tags are the reported ones, so a second simulation would say the same.
	}
	created := s.AsIfCreated(func(i int) string { return cmp.Or(decisions[i].ExternalName, decisions[i].GivenName) })
	if created != s {
		planned = tag.PlanForKnown(created)
	}
	tags := plannedTags(created, planned)
	causes := newExplainer(simulate(created, tags), planned, tags)
	for i, r := range s.Resources {
		if !causes.isSafe(i) {
			all[i] = cmp.Or(causes.lastingCause(i, r.ObservedExternalName != ""), all[i], problem.NotSynced)
		}
	}
	return all
}

// simulate tries the rebuild against an AWS that has only the XR's own resources, with the given tags.
func simulate(s *state.State, tags []map[string]string) *Attempt {
	aws := newImaginedAWS(account.ChooseFromSettingsAlone())
	aws.caller = mostFrequent(maps.Values(s.AccountsOfMRs))
	for i, r := range s.Resources {
		aws.add(s, r, tags[i])
	}
	// People take formerScope and the like out once the condition is true, so it must be true without them.
	s = underFail(s.WithoutFormerNames())
	// Crossplane sends ProviderConfigs only in some reconciles, and the condition must not change with that.
	s.Checks, s.Objects = state.Checks{Account: true}, state.NewCluster(nil)
	return Try(aws.resolve, s)
}

// passingRisk words a verdict on the reported tags as something that time will mend.
func (a *Attempt) passingRisk(r *state.Resource, d *match.Decision) *problem.Problem {
	switch j := a.judge(r, d); {
	case r.Observed.Hold != nil:
		return problem.BeingReleased
	case r.HasLostItsName():
		return problem.NameLost
	case !r.Exists(), r.ObservedExternalName == "" && !needsNoName(d):
		return problem.Creating
	case j.IsSafe() && !r.Observed.IsObserved:
		return problem.NotObserved // The Composition may be waiting for it, with a stage that nobody has seen.
	case j.IsSafe() && !isTaggedByAnotherMR(r):
		return nil
	case needsRecord(a.now, r):
		return problem.RecordNotSynced
	}
	return problem.NotSynced
}

func needsNoName(d *match.Decision) bool {
	return (d.Kind.Strategy == catalog.FromSpec || d.IsHarmlessToRepeat()) && !match.IsLookedUp(d.Resource)
}

// isTaggedByAnotherMR is true just after an import, and for as long as a second MR overwrites the resource's tags.
// The simulation can't see that, since it has only one moment's tags.
func isTaggedByAnotherMR(r *state.Resource) bool {
	name := r.Observed.SyncedTags.Text(stored.TagName)
	writesTags := r.Kind.Findable && !r.Kind.CreateOnlyTags && r.Policies().Allow("Update")
	return name != "" && name != r.Name && writesTags && !r.Pinned && r.Kind.Pair == nil
}

func isSynced(r *state.Resource, planned *stored.Tags) bool {
	synced := stored.Read(r.Observed.SyncedTags.Texts())
	return planned.Equal(&synced)
}

// mostFrequent takes the first in order if there is a tie, and "" if there is nothing.
func mostFrequent(texts iter.Seq[string]) (most string) {
	counts := map[string]int{}
	for _, text := range slices.Sorted(texts) {
		counts[text]++
		if counts[text] > counts[most] {
			most = text
		}
	}
	return most
}
