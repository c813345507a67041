package function

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/go-logr/logr/funcr"

	"function-aws-importer/function/state/object"
)

func TestAHoldIsPolledOftenOnlyAtFirst(t *testing.T) {
	for _, c := range []struct {
		scenario, key string
		age, want     time.Duration
	}{
		{"holds/differs", "db", time.Minute, holdTTL},
		{"holds/differs", "db", time.Hour, defaultTTL},
		// Its lookup is made again, although no event would ask for that.
		{"holds/existing-mr-in-doubt", "sg", time.Hour, defaultTTL},
		// A response that acts on a lookup must not be replayed.
		{"holds/doubt-ends-in-import", "vpc", time.Minute, 0},
		{"holds/doubt-ends-as-new", "vpc", time.Minute, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			defer time.Sleep(time.Minute)
			aws, req := scenario(t, c.scenario)
			metadata := object.Of(req.GetObserved().GetResources()[c.key].GetResource()).At("metadata")
			metadata.Set("creationTimestamp", time.Now().Add(-c.age).Format(time.RFC3339))
			if got := run(newTestFunction(aws), req).GetMeta().GetTtl().AsDuration(); got != c.want {
				t.Errorf("%s, %v old: got the TTL %v, want %v", c.scenario, c.age, got, c.want)
			}
		})
	}
}

func TestNoSecretReachesAResultALogOrTheContext(t *testing.T) {
	for name, secret := range map[string]string{
		"holds/secret-is-back":    "aHVudGVyMg",
		"holds/secret-lacks-key":  "YWRtaW4",
		"holds/differs-in-secret": "hunter",
	} {
		aws, req := scenario(t, name)
		var log strings.Builder
		options := testOptions(aws)
		options.Log = logging.NewLogrLogger(
			funcr.New(func(_, line string) { log.WriteString(line) }, funcr.Options{Verbosity: 9}),
		)
		rsp := run(New(options), req, loadCluster(t, "../testdata/"+name)...)
		if reasonOf(rsp) != "Held" {
			t.Errorf("%s: got the reason %s", name, reasonOf(rsp))
		}
		told := &fnv1.RunFunctionResponse{Results: rsp.GetResults(), Conditions: rsp.GetConditions(), Context: rsp.GetContext()}
		if text := told.String() + log.String(); strings.Contains(text, secret) {
			t.Errorf("%s: the secret is in %s", name, text)
		}
	}
}
