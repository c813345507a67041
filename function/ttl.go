package function

import (
	"time"

	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
)

const (
	// defaultTTL is the SDK's.
	defaultTTL = time.Minute
	// Crossplane's circuit breaker drops the events of an XR whose MRs change often, as they do in a restore.
	// So a hold asks to be looked at again soon, until the MR is so old that it must be waiting for a person.
	holdTTL, eagerFor = 5 * time.Second, 10 * time.Minute
)

// ttlOf says how long a response is good for. Crossplane 2 reconciles again when that time ends, and never if it is zero.
// It may also replay the response until then, so one that acts on a lookup gets none. newsIn is the time until a rehearsal's result.
func ttlOf(decisions []match.Decision, holds []hold.Plan, evidence *match.Evidence, newsIn time.Duration) time.Duration {
	ttl := defaultTTL
	if newsIn > 0 {
		ttl = min(max(newsIn, time.Second), ttl)
	}
	hasAsked, isAnyHeld, isAnyLetGo := len(evidence.Accounts) > 0, false, false
	for i := range decisions {
		d, isHeld := &decisions[i], holds[i].Hold != nil
		hasAsked = hasAsked || match.IsLookedUp(d.Resource)
		isAnyHeld = isAnyHeld || isHeld
		isAnyLetGo = isAnyLetGo || !d.Exists() || d.Outcome == match.Imported || d.Outcome == match.New && !isHeld
		created, err := time.Parse(time.RFC3339, d.Observed.Created)
		if isHeld && (err != nil || time.Since(created) < eagerFor) {
			ttl = min(ttl, holdTTL)
		}
	}
	// Nothing else would make Crossplane ask again for an MR that is held in doubt.
	if hasAsked && (isAnyLetGo || !isAnyHeld) {
		return 0
	}
	return ttl
}
