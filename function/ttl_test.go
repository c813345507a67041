package function

import (
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

func TestAnXRIsPolledEverLessOftenWhileItsBreakerIsOpen(t *testing.T) {
	for _, c := range []struct {
		scenario, responsive string
		since, want          time.Duration
	}{
		{"holds/released-with-live-list", "False", 0, time.Second},
		{"holds/released-with-live-list", "False", 80 * time.Second, 10 * time.Second},
		{"holds/released-with-live-list", "False", time.Hour, defaultTTL},
		{"holds/released-with-live-list", "True", 0, defaultTTL},
		// Its MR is looked up, but the provider is free to create whatever the response says.
		{"holds/first-creation-under-way", "False", 0, time.Second},
		{"holds/first-creation-under-way", "True", 0, 0},
		// A response that acts on a lookup must still not be replayed.
		{"holds/first-creation-is-not-held", "False", 0, 0},
		{"holds/doubt-ends-in-import", "False", 0, 0},
		{"holds/doubt-ends-as-new", "False", 0, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			defer time.Sleep(time.Minute)
			aws, req := scenario(t, c.scenario)
			breaker := object.Object{}
			breaker.Set("type", "Responsive")
			breaker.Set("status", c.responsive)
			breaker.Set("lastTransitionTime", time.Now().Add(-c.since).Format(time.RFC3339))
			status := object.Of(req.GetObserved().GetComposite().GetResource()).Ensure("status")
			status["conditions"] = structpb.NewListValue(&structpb.ListValue{Values: []*structpb.Value{breaker.Value()}})
			if got := run(newTestFunction(aws), req).GetMeta().GetTtl().AsDuration(); got != c.want {
				t.Errorf("%s, Responsive=%s for %v: got the TTL %v, want %v", c.scenario, c.responsive, c.since, got, c.want)
			}
		})
	}
}
