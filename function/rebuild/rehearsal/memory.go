package rehearsal

import (
	"time"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// maxInconclusive rehearsals in a row withdraw a confirmation.
const maxInconclusive = 3

// The conditions of an XR that no rehearsal vouches for.
var (
	notRehearsed = state.Condition{
		Reason: problem.ReasonNotRehearsed,
		Message: "Observed state says that every AWS resource of this XR would come back after a rebuild, " +
			"but AWS has not confirmed that yet. A rehearsal will tell within a few minutes.",
	}
	withdrawn = state.Condition{
		Reason: problem.ReasonNotRehearsed,
		Message: "AWS has not confirmed that this XR would come back after a rebuild: the last rehearsals got no usable answer. " +
			"The function's log says why.",
	}
)

// A memory is what this process knows of one XR's rehearsals.
//
// The XR's own condition is the lasting memory, so that restarts and replicas don't make it flap. This process
// overrules the condition only with a result of its own, and only until the XR has shown that result:
//
//	12:00   the XR's tags have reached AWS; the condition becomes NotRehearsed, and a rehearsal is due at 12:01
//	12:01   a reconcile starts the rehearsal, which passes; its result is pending
//	12:02   a reconcile reports the result, with the hash of the Input and tags; the next sees it on the XR, and forgets it
//	12:03   the process restarts; the XR's condition has the same hash, so it stays true
//	12:04   a tag changes, and with it the hash; the condition is NotRehearsed again
type memory struct {
	hash string
	// era goes up whenever the results so far stop counting, so that a rehearsal which is under way is dropped too.
	era int
	due time.Time
	// began is when the running rehearsal began, and is zero if none runs.
	began        time.Time
	inconclusive int
	pending      *result
}

// A result is a rehearsal's condition.
type result struct {
	state.Condition
	// over is the reason that the XR showed when the rehearsal began, at that time.
	over  problem.Reason
	began time.Time
}

// catchUp takes in what the XR shows. Soon is when a rehearsal is due if nothing vouches for the XR.
func (m *memory) catchUp(shown state.Condition, hash string, soon time.Time) {
	isRehearsalsOwn := shown.IsTrue() || shown.Reason == problem.ReasonNotRehearsed ||
		shown.Reason == problem.ReasonRehearsalFailed
	if hash != m.hash || !isRehearsalsOwn {
		// The tags have changed, or the condition was erased or had another reason. Either may have hidden a failure.
		*m = memory{hash: hash, era: m.era + 1, due: soon, began: m.began}
	}
	if m.pending != nil && (m.pending.Condition == shown || !m.pending.overrules(shown)) {
		m.pending = nil
	}
	switch {
	case m.pending != nil, m.inconclusive > 0, shown.RestsOn(state.Confirmed(hash)):
	case shown.Reason == problem.ReasonRehearsalFailed:
		m.due = earliest(m.due, time.Now().Add(retryAfter)) // Another replica may have found the failure.
	default:
		m.due = earliest(m.due, soon)
	}
}

// overrules is false where the XR may show something that another replica has found out since.
func (r *result) overrules(shown state.Condition) bool {
	switch r.Reason {
	case problem.ReasonRehearsalFailed:
		return true
	case problem.ReasonNotRehearsed:
		return shown.Reason != problem.ReasonRehearsalFailed
	}
	return shown.Reason == r.over && (r.over != problem.ReasonRehearsalFailed || time.Since(r.began) <= retryAfter)
}

// condition lets a failure stand, even for other tags, until a rehearsal passes.
func (m *memory) condition(now *state.State) state.Condition {
	shown, confirmed := now.XR.Condition, state.Confirmed(m.hash)
	switch {
	case m.pending != nil:
		return m.pending.Condition
	case shown.Reason == problem.ReasonRehearsalFailed, shown == withdrawn:
		return shown
	case shown.RestsOn(confirmed):
		return now.TrueCondition(confirmed)
	}
	return notRehearsed
}

func earliest(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}
