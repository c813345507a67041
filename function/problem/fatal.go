package problem

import (
	"fmt"
	"slices"
	"strings"
)

// Crossplane copies a fatal result into the XR's Synced condition, and keeps nothing else of it.
// The audit can learn of a refusal only from that text, so its writers and its reader stand here side by side.

const (
	beforeRefusals     = ", so nothing was applied. "
	forNow             = " for now"
	beforeInvalidInput = "Invalid Input: "
)

// RefusalMessage is the fatal result of a reconcile that refuses resources.
func RefusalMessage(refusals *Findings, xr Target) string {
	what := CountResources(refusals.Count())
	if !slices.ContainsFunc(refusals.problems, func(p Problem) bool { return !p.Passing }) {
		what += forNow
	}
	return fmt.Sprint("Refused ", what, beforeRefusals, refusals.WithCommands(xr))
}

// InvalidInputMessage is the fatal result of a step whose Input the function doesn't take.
func InvalidInputMessage(err error) string { return beforeInvalidInput + err.Error() }

// XRIsRefused returns nil unless the function refuses the XR. It takes the reason of the XR's Recoverable
// condition, and the message of its Synced condition if that is false. Either may be all that Crossplane has kept.
func XRIsRefused(reason Reason, synced string) *Problem {
	p := &Problem{
		Code:    "XRIsRefused",
		Finding: "the function refuses it",
		Fix:     "kubectl describe the XR to see why, and the way out",
	}
	count, refusals, hasRefusals := strings.Cut(synced, beforeRefusals)
	switch {
	case hasRefusals:
		p.Fix, p.Passing = refusals, strings.HasSuffix(count, forNow)
	case reason == ReasonRefused:
	case reason == ReasonInvalidInput && strings.Contains(synced, beforeInvalidInput):
	default:
		return nil
	}
	return p
}
