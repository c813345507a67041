// Package recoverable works out the Recoverable condition: whether every resource would come back after a rebuild.
// It is pure, and errs on the side of false.
package recoverable

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// A subject is one resource as it is now, as a rebuild would see it, and with the tags that it is about to get.
type subject struct {
	*state.Resource
	rebuilt *state.Resource
	planned *stored.Tags
}

type assessor struct {
	*state.State
	rebuilt  *state.State
	subjects []subject
	// carriers has those that are to carry each record, by its key.
	carriers map[string][]subject
	// recorded counts the resources that need a record, by the AWS resource that they stand for.
	recorded     map[state.AWSIdentity]int
	accountRisks map[object.Ref]*problem.Problem
	// syncedRecords has every value that AWS holds for this XR, by the record's key. It is nil until it is needed.
	syncedRecords map[string][]string
	// willing are those that take new records.
	willing []subject
	// ends has those whose kind is of a pair.
	ends map[state.End][]subject
}

// Assess takes the tags that are planned for each of the state's resources.
func Assess(s *state.State, planned []stored.Tags) state.Condition {
	a := newAssessor(s, planned)
	var atRisk problem.Findings
	rank := len(problem.Reasons) - 1
	add := func(key string, risk *problem.Problem) {
		if risk != nil {
			atRisk.Add(key, risk)
			rank = min(rank, slices.Index(problem.Reasons, risk.Reason))
		}
	}
	for _, key := range s.Unsupported {
		add(key, problem.Unsupported)
	}
	for _, child := range s.Children {
		add(child.Key, riskOfChild(child))
	}
	for _, key := range s.UnknownKeys {
		if s.XR.Overrides.Import[key] != "" {
			add(key, problem.ImportPending)
		}
	}
	for _, r := range a.subjects {
		add(r.Key, cmp.Or(a.riskOf(r), r.riskOfCreation()))
	}
	if atRisk.Count() == 0 {
		return state.Condition{Reason: problem.ReasonRecoverable, Message: problem.Promise}
	}
	return False(problem.Reasons[rank], &atRisk)
}

// Risks returns why each of the state's resources would not come back, or nil for it.
func Risks(s *state.State, planned []stored.Tags) []*problem.Problem {
	a := newAssessor(s, planned)
	risks := make([]*problem.Problem, len(a.subjects))
	for i, r := range a.subjects {
		risks[i] = a.riskOf(r)
	}
	return risks
}

// Refused returns the condition of a reconcile that ends in a refusal, if this one does.
// It gives no cause, since that may name what the claim's author shouldn't see.
func Refused(decisions []match.Decision) (state.Condition, bool) {
	var refused problem.Findings
	for i := range decisions {
		if decisions[i].Fatal() != nil {
			refused.Add(decisions[i].Key, problem.RefusedNow)
		}
	}
	if refused.Count() == 0 {
		return state.Condition{}, false
	}
	return False(problem.ReasonRefused, &refused), true
}

// False returns the condition for resources that are at risk.
func False(reason problem.Reason, atRisk *problem.Findings) state.Condition {
	message := fmt.Sprintf("%s may not come back after a rebuild. %s", problem.CountResources(atRisk.Count()), atRisk)
	return state.Condition{Reason: reason, Message: message}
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

func newAssessor(s *state.State, planned []stored.Tags) *assessor {
	a := &assessor{
		State:        s,
		rebuilt:      s.Rebuilt(),
		subjects:     make([]subject, len(s.Resources)),
		carriers:     map[string][]subject{},
		recorded:     map[state.AWSIdentity]int{},
		accountRisks: map[object.Ref]*problem.Problem{},
		ends:         map[state.End][]subject{},
	}
	for i, r := range s.Resources {
		a.subjects[i] = subject{Resource: r, rebuilt: a.rebuilt.Resources[i], planned: &planned[i]}
		if r.NeedsRecord() && !r.Policies().OnlyObserve() {
			a.recorded[r.IdentityAs(r.ObservedExternalName)]++
		}
		if r.TakesNewRecords() {
			a.willing = append(a.willing, a.subjects[i])
		}
		if end := (state.End{Kind: r.Kind.Name, ExternalName: r.ObservedExternalName}); r.Kind.Pair != nil {
			a.ends[end] = append(a.ends[end], a.subjects[i])
		}
		for key := range planned[i].Records {
			a.carriers[key] = append(a.carriers[key], a.subjects[i])
		}
	}
	return a
}

// riskOf returns why the resource would not come back, or nil. It names a lasting cause even before the resource is created.
func (a *assessor) riskOf(r subject) *problem.Problem {
	lookedUp, isNamed := match.IsLookedUp(r.rebuilt), r.ObservedExternalName != ""
	if lookedUp {
		if risk := cmp.Or(a.rebuilt.Blocked, a.riskOfAccount(r.ProviderConfig())); risk != nil {
			return risk
		}
	}
	switch {
	case r.Pinned && a.XR.IsVolatile(r.DesiredExternalName):
		return problem.VolatileName
	case a.XR.IsVolatile(r.Desired.SpecName):
		return problem.VolatileSpecName
	case isNamed && r.PinsAnAssignedID() && r.pinDiffersFromID():
		return problem.PinnedToLabel
	case r.Pinned:
		return nil
	case a.isSteered(r):
		return a.riskOfSteering(r)
	case r.needsNoName():
		return nil
	case !r.Kind.Known:
		return problem.UnknownKind
	case isNamed && a.wouldBeRenamed(r):
		return problem.Renamed
	case r.NamesItself() && !lookedUp:
		return nil
	case r.Skipped():
		return problem.Skipped
	case a.XR.Ignores(r.ObservedExternalName, r.Observed.ARN):
		return problem.Ignored
	case r.Kind.Pair != nil && isNamed:
		return a.riskOfPair(r)
	case lookedUp && (r.TakesTags() || r.TagsSuffice()):
		return a.riskOfLookup(r)
	case lookedUp && !isNamed:
		return nil // Only its MR will show whether it takes tags.
	case !match.ReadsRecords(r.rebuilt):
		return nil // Its CRD has no tags, but the provider finds it by its name or spec.
	}
	return a.riskOfRecord(r)
}

func (r subject) riskOfCreation() *problem.Problem {
	if !r.Exists() || r.ObservedExternalName == "" && !r.needsNoName() {
		return problem.Creating
	}
	return nil
}

func (r subject) needsNoName() bool {
	return (r.Kind.Strategy == catalog.FromSpec || r.IsHarmlessToRepeat()) && !match.IsLookedUp(r.rebuilt)
}

// pinDiffersFromID also asks the status, since the Composition and the provider overwrite each other's annotation.
func (r subject) pinDiffersFromID() bool {
	pin, id := r.DesiredExternalName, r.Observed.ID
	// For some kinds the external name is a part of the id, or the other way round.
	isAnotherID := id != "" && !strings.Contains(id, pin) && !strings.Contains(pin, id)
	return pin != r.ObservedExternalName || isAnotherID || r.Kind.Contradicts(pin, r.Observed.ARN)
}

func (a *assessor) riskOfAccount(config object.Ref) *problem.Problem {
	risk, checked := a.accountRisks[config]
	if !checked {
		risk = cmp.Or(account.ProblemInSettings(a.Settings, config), a.riskOfOneLookupAccount())
		a.accountRisks[config] = risk
	}
	return risk
}

// riskOfOneLookupAccount is for MRs in several accounts that the same credentials would look for.
func (a *assessor) riskOfOneLookupAccount() *problem.Problem {
	accounts := slices.Compact(slices.Sorted(maps.Values(a.AccountsOfMRs)))
	if len(accounts) > 1 && len(a.Input.Accounts) == 0 && a.Input.LookupRole == "" {
		return problem.SeveralAccounts
	}
	return nil
}

// wouldBeRenamed reports whether a rebuild would let the provider take a metadata.name for the id that is not the id now.
func (a *assessor) wouldBeRenamed(r subject) bool {
	want := r.Desired.Name
	if r.Kind.Strategy != catalog.FromMetadataName || want == r.ObservedExternalName {
		return false
	}
	// Some functions copy the observed name into the desired state, so only another name is surely the Composition's.
	compositionChoseAnother := want != "" && want != r.Name && !a.XR.IsVolatile(want)
	foundByName := match.IsLookedUp(r.rebuilt) && want == r.Name && r.Observed.SyncedTags.Text(stored.TagName) == want
	return (!r.Generated || compositionChoseAnother) && !foundByName
}
