package server

import (
	"fmt"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/durationpb"
)

// A noRoom is why a request is refused, worded for the user.
type noRoom string

func (n noRoom) Error() string { return string(n) }

const whatToRaise = "the memory limit in the function's DeploymentRuntimeConfig, of which it uses 70%, and its GOMEMLIMIT if it has one"

func takenByOthers(limit int64) noRoom {
	return noRoom(fmt.Sprintf("The function's memory (%dMiB) is taken by other XRs, so nothing was applied. "+
		"Crossplane will try again; if it lasts, raise %s.", limit>>20, whatToRaise))
}

func tooLarge(limit, weight int64) noRoom {
	// The advice is rounded up, so that the message stays the same from one reconcile to the next.
	const step = 100 << 20
	needed := (weight*8/sharedEighths/step + 1) * step
	return noRoom(fmt.Sprintf("This XR's request is too large for the function's memory (%dMiB), so nothing was applied. "+
		"It holds the XR's resources and, to adopt or import, every MR of their kinds. Raise %s: it needs %dMiB.",
		limit>>20, whatToRaise, needed>>20))
}

// refusal has no desired state, which is safe only because it is fatal. Crossplane must not replay it.
func refusal(tag string, why noRoom) *fnv1.RunFunctionResponse {
	return &fnv1.RunFunctionResponse{
		Meta: &fnv1.ResponseMeta{Tag: tag, Ttl: durationpb.New(0)},
		Results: []*fnv1.Result{{
			Severity: fnv1.Severity_SEVERITY_FATAL,
			Reason:   new("OutOfMemory"),
			Message:  why.Error(),
			Target:   fnv1.Target_TARGET_COMPOSITE.Enum(),
		}},
	}
}
