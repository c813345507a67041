package function

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/resolve"
)

func TestOurOwnQueueNeverMakesARecordedResourceNew(t *testing.T) {
	for timeout, want := range map[time.Duration]string{time.Minute: "", 15 * time.Second: "still queued"} {
		synctest.Test(t, func(t *testing.T) {
			defer time.Sleep(time.Minute)
			aws, req := scenario(t, "records/staged-global-home")
			options := testOptions(aws)
			// Once the burst is used up, the carrier's region has its next turn in 20 s.
			options.Resolver = resolve.New(aws, 0.05, timeout, nil)
			for range 2 {
				filters := []tagging.Filter{{Key: "a", Values: []string{"b"}}}
				options.Resolver.Finder.Find(t.Context(), []tagging.Query{{Region: "us-east-1", Filters: filters}})
			}
			rsp := run(New(options), req)
			isImported := desiredOf(rsp)["role"].externalName() != ""
			if refusal := fatalMessage(rsp); !strings.Contains(refusal, want) || isImported != (want == "") {
				t.Errorf("with %v: got %v", timeout, rsp.GetResults())
			}
		})
	}
}

// newNetwork is an XR whose VPCs have fixed names, and are not on AWS.
func newNetwork(name string, size int) *fnv1.RunFunctionRequest {
	desired := map[string]manifest{}
	for i := range size {
		key := fmt.Sprint(name, "-", i)
		desired[key] = manifest{
			APIVersion: "ec2.aws.upbound.io/v1beta1", Kind: "VPC",
			Metadata: metadata{Name: key}, Spec: spec{ForProvider: providerFields{Region: "eu-west-1"}},
		}
	}
	xr := manifest{APIVersion: "example.org/v1", Kind: "XNetwork", Metadata: metadata{Name: name}}
	return newRequest(map[string]string{"scope": "prod"}, xr, desired, nil)
}

func TestAnXRKeepsItsPlaceForItsFollowUps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer time.Sleep(time.Minute)
		var fixture fake.Fixture
		fixture.Latency.Duration = 50 * time.Millisecond
		aws := fake.New(fixture)
		f := New(Options{Resolver: resolve.New(aws, 10, time.Minute, nil)})
		// A call takes five owners, since each is expected to fill two pages.
		var all sync.WaitGroup
		for i := range 30 {
			req := newNetwork(fmt.Sprint("xr", i), 200)
			all.Go(func() { call(f, req) })
			time.Sleep(time.Millisecond)
		}
		time.Sleep(3 * time.Second)
		owners := 0
		for _, c := range aws.Calls() {
			owners += len(c.Filters["crossplane-owner"])
		}
		if owners > 15 {
			t.Errorf("%d XRs were begun while the first few still had names to ask for", owners)
		}
		all.Wait()
	})
}
