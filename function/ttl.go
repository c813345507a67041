package function

import (
	"time"

	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
	"function-aws-importer/function/rebuild/rehearsal"
	"function-aws-importer/function/state"
)

const (
	// defaultTTL is the SDK's.
	defaultTTL = time.Minute
	// Crossplane's circuit breaker drops the events of an XR whose MRs change often, as they do in a restore.
	// So a hold asks to be looked at again soon, until the MR is so old that it must be waiting for a person.
	holdTTL, eagerFor = 5 * time.Second, 10 * time.Minute

	// An open breaker lets one event through every 30 s, for five minutes. Meanwhile an XR that is not yet recoverable
	// waits for this part of the time since it opened. That is about 45 reconciles in the eight minutes until the TTL is the default.
	breakerBackoff = 8
)

// ttlOf says how long a response is good for. Crossplane 2 reconciles again when that time ends, and never if it is zero.
// It may also replay the response until then, so one that acts on a lookup gets none.
func ttlOf(
	xr *state.XR,
	decisions []match.Decision,
	holds []hold.Plan,
	evidence *match.Evidence,
	review rehearsal.Review,
) time.Duration {
	ttl := defaultTTL
	if review.NewsIn > 0 {
		ttl = min(max(review.NewsIn, time.Second), ttl)
	}
	opened, err := time.Parse(time.RFC3339, xr.BreakerOpened)
	missesEvents := err == nil && !review.IsTrue()
	if missesEvents {
		ttl = min(max(time.Since(opened)/breakerBackoff, time.Second), ttl)
	}
	hasAsked, isAnyHeld, isAnyLetGo := len(evidence.Accounts) > 0, false, false
	for i := range decisions {
		d, isHeld := &decisions[i], holds[i].Hold != nil
		hasAsked = hasAsked || match.IsLookedUp(d.Resource)
		isAnyHeld = isAnyHeld || isHeld
		// The provider is free to create for an MR that was never held, whether or not the response is replayed.
		isFreeAlready := missesEvents && d.Observed.Hold == nil
		isAnyLetGo = isAnyLetGo || !d.Exists() || d.Outcome == match.Imported ||
			d.Outcome == match.New && !isHeld && !isFreeAlready
		created, err := time.Parse(time.RFC3339, d.Observed.Created)
		if isHeld && (err != nil || time.Since(created) < eagerFor) {
			ttl = min(ttl, holdTTL)
		}
	}
	// Nothing else would make Crossplane ask again for an MR that is held in doubt, or for an XR that misses events.
	if hasAsked && (isAnyLetGo || !isAnyHeld && !missesEvents) {
		return 0
	}
	return ttl
}
