package rehearsal

import (
	"fmt"
	"hash/maphash"
	"time"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// notRehearsed stands in for a result that is lost, and may have been a failure.
var notRehearsed = state.Condition{
	Reason: problem.ReasonNotRehearsed,
	Message: "A failed reconcile erased this condition, and the function remembers no rehearsal of this XR. " +
		"The next rehearsal will tell. If this lasts, check that the function can reach AWS.",
}

// reasonErased is what Crossplane puts in place of our condition when a reconcile fails before our step has answered.
const reasonErased problem.Reason = "FatalError"

// hasLostResult reports whether neither this process nor the XR knows how the last rehearsal went.
func (m *memory) hasLostResult(shown state.Condition) bool {
	return m.last.Reason == "" && (shown.Reason == reasonErased || shown.Reason == problem.ReasonNotRehearsed)
}

// A memory is what this process knows of one XR's rehearsals.
//
// The XR's own condition is the lasting memory, so that restarts and replicas don't make it flap. This process
// overrules the condition only with a result of its own, and only until the XR has shown that result:
//
//	12:00   the XR is first seen, and its condition is kept; a rehearsal is due at 12:01
//	12:01   a reconcile starts the rehearsal, which fails; the failure is unshown
//	12:02   a reconcile reports the failure; the next one sees it on the XR, so it is shown
//	12:03   the process restarts, and remembers nothing; the XR's condition still says RehearsalFailed, and is kept
type memory struct {
	fingerprint uint64
	due         time.Time
	running     bool
	// last is the latest result. It is reported until the XR has shown it.
	last    state.Condition
	unshown bool
	// overrules is what the XR showed when the last rehearsal began, at that time.
	overrules state.Condition
	began     time.Time
}

// isOutdatedBy reports whether another replica may have found a failure since this one found none.
func (m *memory) isOutdatedBy(shown state.Condition) bool {
	isNewer := shown != m.overrules || time.Since(m.began) > retryAfter
	return m.last.IsTrue() && shown.Reason == problem.ReasonRehearsalFailed && isNewer
}

func (m *memory) condition(now *state.State) state.Condition {
	shown := now.XR.Condition
	if m.isOutdatedBy(shown) {
		m.last = shown
		if retry := time.Now().Add(retryAfter); retry.Before(m.due) {
			m.due = retry
		}
	}
	m.unshown = m.unshown && shown != m.last
	switch {
	case m.unshown:
		return m.last
	case shown.Reason == problem.ReasonRehearsalFailed:
		return shown
	case m.hasLostResult(shown):
		return notRehearsed
	case shown.Proof() == state.Confirmed:
		return now.TrueCondition(state.Confirmed)
	case m.last.Reason != "" && !shown.IsTrue():
		return m.last // Another cause has hidden it for a while.
	}
	return now.TrueCondition(state.NotConfirmed)
}

// withdrawConfirmation is for changed tags. A failure stands until a rehearsal passes.
func (m *memory) withdrawConfirmation(now *state.State) {
	hasFailed := m.last.Reason == problem.ReasonRehearsalFailed
	if !m.unshown && (now.XR.Condition.IsTrue() || now.XR.Condition.Reason == problem.ReasonRehearsalFailed) {
		hasFailed, m.last = !now.XR.Condition.IsTrue(), now.XR.Condition
	}
	if !hasFailed && !m.hasLostResult(now.XR.Condition) {
		m.last, m.unshown = now.TrueCondition(state.NotConfirmed), true
	}
}

var seed = maphash.MakeSeed()

// fingerprintOf changes with whatever a rebuild's lookups depend on. It is a sum, so the order of tags doesn't matter.
func fingerprintOf(now *state.State, planned []stored.Tags) uint64 {
	in, xr := now.Input, &now.XR
	sum := maphash.String(seed, fmt.Sprint(
		in.Scope, in.FormerScope, in.OnMissingTag, in.OnUnscoped, in.LookupRole, in.Accounts, in.Regions, now.Filters,
		xr.Owners(), xr.Ignored, xr.Regions, xr.Overrides.Allowed, xr.Overrides.Import,
	))
	for i, r := range now.Resources {
		sum += maphash.Comparable(
			seed,
			[...]string{r.Key, r.Name, r.ObservedExternalName, r.Region(), r.ProviderConfig().Name, r.Desired.Adopt},
		)
		for key, value := range planned[i].All() {
			sum += maphash.Comparable(seed, [...]string{r.Key, key, value})
		}
	}
	return sum
}
