// Package hold keeps an imported MR from changing AWS until it is known that it would change nothing. It is pure.
//
//	hold.go        who is held, and the steps of a hold
//	secrets.go     passwords that are not back yet
//	outgoing.go    MRs that are being deleted, and whose resources are to stay
//	release.go     whether an observed MR may be released
//	selectors.go   the values that selectors and references fill in
//	compare.go     the differences between spec and status: scalars.go, policies.go and tolerances.go
//	changes.go     a difference in words
//	defaults.go    what AWS doesn't return
//
// A hold is a few steps, and each waits for the provider. The function remembers none of them: the MR's annotation,
// policies and status show where it is. A database that selects its security groups comes back like this:
//
//	the observed MR                       the function sends
//	none                                  its name, [Observe, LateInitialize], and no list selector
//	Synced, but no atProvider             [Observe]. The provider has saved the live values that the spec lacks, and lost
//	                                      its observation in doing so. Only under [Observe] does it tell of a missing resource.
//	an atProvider that the spec agrees with  the Composition's policies and selector, and the live list of groups
package hold

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// A Cause says what a held MR waits for. It is the label of a metric.
type Cause string

// The causes. Only the first passes with no person's help.
const (
	Observing     Cause = "observing"
	InDoubt       Cause = "in-doubt"
	SecretMissing Cause = "secret-missing"
	NotOnAWS      Cause = "not-on-aws"
	Anothers      Cause = "anothers"
	Differs       Cause = "differs"
)

// Causes are all of them.
var Causes = []Cause{Observing, InDoubt, SecretMissing, NotOnAWS, Anothers, Differs}

// A Plan is what the patch stage does to one MR besides naming and tagging it.
type Plan struct {
	// Hold is nil unless the MR is to be held. Then Policies take the place of the Composition's.
	Hold     *stored.Hold
	Policies state.Policies
	Cause    Cause
	// Why is fit for the claim. Detail is for the XR's event, and is nil while there is nothing to tell.
	Why, Detail *problem.Problem
	// Warning is for the XR's event too, and about something that the hold lets pass.
	Warning *problem.Problem

	// IsReleased means that the MR is held now, and is to be no longer.
	IsReleased bool
	// Spec takes the place of the desired forProvider, unless it is nil.
	Spec object.Object
	// Kept are the paths of the fields in Spec that stand in for a selector.
	Kept []string
	// Defaults are for its initProvider.
	Defaults object.Object
}

// A Result has a Plan for each decision.
type Result struct {
	Plans []Plan
	// Required are the Secrets and MRs to ask Crossplane for.
	Required []state.Requirement
}

// A step works out one MR's Plan.
type step struct {
	*match.Decision
	state *state.State
	// by is the ground of its hold, as in stored.Hold.
	by string
	// unobserved are the external names of the XR's held MRs on which the provider has yet to report.
	unobserved []string
	// outgoing is the MR that has this one's name and is being deleted, or nil.
	outgoing *state.MR
}

// The provider's words, which are the same from crossplane-runtime 1.16 to 2.4.
const saysNotOnAWS, saysNotSupported, saysPaused = "external resource does not exist", "which is not supported", "is paused"

var (
	paused          = state.Policies{}
	onlyObserve     = state.Policies{"Observe"}
	observeAndLearn = state.Policies{"Observe", "LateInitialize"}
)

// Decide makes a Plan for each decision.
func Decide(s *state.State, decisions []match.Decision) Result {
	result := Result{Plans: make([]Plan, len(decisions))}
	var unobserved []string
	for _, d := range decisions {
		if (d.Outcome == match.Imported || d.Observed.Hold != nil) && !d.Observed.IsObserved && d.ExternalName != "" {
			unobserved = append(unobserved, d.ExternalName)
		}
	}
	leaving := leavingByName(s)
	for i := range decisions {
		st := step{Decision: &decisions[i], state: s, unobserved: unobserved}
		st.by = st.ground()
		result.Required = append(result.Required, st.findOutgoing(leaving)...)
		if st.by == "" && st.mustHoldOutgoing() {
			st.by = stored.HeldByOutgoingMR
		}
		switch {
		case st.WasHeldEarlier:
		case st.by != "":
			result.Plans[i] = st.next()
			result.Required = append(result.Required, st.secretsToAskFor()...)
		case st.Observed.Hold != nil:
			result.Plans[i] = st.release()
		default:
			result.Plans[i] = st.keep()
		}
		result.Plans[i].Defaults = defaultsFor(st.Resource)
	}
	return result
}

// ground returns why the MR is to be held, or "" if it is not.
func (st *step) ground() string {
	was := st.Observed.Hold
	switch {
	case !st.state.Holds(st.Resource):
		return ""
	case st.Outcome == match.Imported && !st.ImportsItsOwn():
		return string(st.Route)
	case st.IsInDoubt():
		return stored.HeldInDoubt
	case was != nil && !was.IsInDoubt():
		return was.By
	case !st.IsYetToStart():
		return ""
	case st.Pinned && (st.Found != nil || st.MeetsNamesake || was != nil):
		return stored.HeldByPin
	case st.MeetsNamesake:
		return stored.HeldByNamesake
	case was != nil && st.ObservedExternalName != "":
		return stored.HeldByHand
	case st.mayNotBeCreated():
		return stored.HeldByFail
	}
	return ""
}

func (st *step) mayNotBeCreated() bool {
	return match.MayNotCreate(st.state, st.Resource) && !st.IsHarmlessToRepeat()
}

// next takes the hold one step on.
func (st *step) next() Plan {
	if st.by == stored.HeldInDoubt {
		return st.hold(onlyObserve, InDoubt, problem.HeldInDoubt)
	}
	// The provider would never let a paused MR go, and reads nothing for one that is terminating.
	if missing := st.missingSecret(); missing != nil && !st.Observed.Terminating {
		return st.hold(paused, SecretMissing, missing)
	}
	if st.outgoing != nil {
		return st.holdOutgoing()
	}
	now, isNotOnAWS := st.Observed.PoliciesInSpec, strings.Contains(st.Sync.Message, saysNotOnAWS)
	isPlain := slices.Equal(now, onlyObserve)
	switch {
	case !st.wasHeldUnderThisName(), st.hasSkippedFirstStep(), len(now) == 0, isNotOnAWS && !isPlain:
		return st.begin(isNotOnAWS)
	case isNotOnAWS && st.mayNotBeCreated():
		return st.hold(onlyObserve, NotOnAWS, problem.NotOnAWS)
	case isNotOnAWS:
		return Plan{IsReleased: true, Warning: problem.ReleasedToBeCreated}
	case st.Observed.Hold.Awaits == string(NotOnAWS):
		return st.begin(false) // It may have been found since, with none of its live values saved.
	case st.Observed.IsObserved && !st.Sync.IsFalse && (st.staleID() == "" || st.staleID() != st.Observed.ID):
		return st.judge()
	case st.Sync.IsTrue, strings.Contains(st.Sync.Message, saysNotSupported):
		return st.hold(onlyObserve, Observing, problem.BeingObserved)
	}
	plan := st.hold(now, Observing, problem.BeingObserved)
	if st.Sync.Message != "" && !strings.Contains(st.Sync.Message, saysPaused) {
		plan.Detail = problem.NotObservedBecause(st.Sync.Message)
	}
	return plan
}

// wasHeldUnderThisName reports whether the MR's status can be about the resource that it is to have.
func (st *step) wasHeldUnderThisName() bool {
	was := st.Observed.Hold
	return was != nil && !was.IsInDoubt() && st.Outcome != match.Imported && !st.getsAnotherName()
}

// hasSkippedFirstStep is for a held MR that was deleted during a reconcile. The apply then made a new MR in the middle of a hold.
func (st *step) hasSkippedFirstStep() bool {
	uid := st.Observed.Hold.UID
	return uid != "" && uid != st.Observed.UID
}

func (st *step) getsAnotherName() bool {
	name, before := cmp.Or(st.DesiredExternalName, st.ExternalName), cmp.Or(st.Observed.ExternalName, st.Name)
	return name != "" && name != before && !st.Kind.IsAnotherNameOf(name, st.Observed.ARN)
}

func (st *step) staleID() string {
	switch {
	case st.Observed.Hold == nil:
		return ""
	case st.getsAnotherName():
		return st.Observed.ID
	}
	return st.Observed.Hold.StaleID
}

// begin is the first step. What the provider said before must not pass for its answer, so a pause first replaces its words.
// That it doesn't exist, which it says of a nameless MR, needs no pause: under [Observe, LateInitialize] it never says that.
func (st *step) begin(saysItIsMissing bool) Plan {
	if st.Observed.IsObserved && st.Sync.IsTrue || saysItIsMissing && !st.Policies().Allow("LateInitialize") {
		return st.hold(paused, Observing, problem.BeingObserved)
	}
	plan := st.hold(observeAndLearn, Observing, problem.BeingObserved)
	plan.Warning = st.uncheckedSecrets()
	return plan
}

// hold gives the MR those of the policies that its own allow.
func (st *step) hold(policies state.Policies, cause Cause, why *problem.Problem) Plan {
	plan := Plan{
		Hold:     &stored.Hold{By: st.by, Policies: st.Policies(), Synced: st.Sync.IsTrue, StaleID: st.staleID()},
		Policies: slices.DeleteFunc(slices.Clone(policies), func(action string) bool { return !st.Policies().Allow(action) }),
		Cause:    cause,
		Why:      why,
		Spec:     st.DesiredSpec.Clone(),
	}
	if slices.Equal(policies, onlyObserve) && cause != InDoubt {
		plan.Hold.UID = st.Observed.UID
	}
	if cause != Observing && cause != InDoubt {
		plan.Detail, plan.Hold.Awaits = why, string(cause)
	}
	leaveOutListSelectors(st.Kind, plan.Spec)
	st.stopGenerator(plan.Spec)
	return plan
}
