package function

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state/stored"
)

func scenario(t *testing.T, name string) (*fake.AWS, *fnv1.RunFunctionRequest) {
	t.Helper()
	return loadAWS(t, filepath.Join(testdata, name)), loadRequest(t, filepath.Join(testdata, name))
}

func TestAPanicIsAFatalResult(t *testing.T) {
	_, req := scenario(t, "finding/name-imported")
	if message := fatalMessage(run(New(Options{Resolver: &resolve.Resolver{}}), req)); !strings.Contains(message, "bug") {
		t.Errorf("got the fatal result %q", message)
	}
}

func TestTheAnswerComesBeforeTheCallersDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		aws, req := scenario(t, "aws-faults/aws-stalls")
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
		defer cancel()
		rsp, _ := newTestFunction(aws).RunFunction(ctx, req)
		if fatalMessage(rsp) == "" || ctx.Err() != nil {
			t.Errorf("got the fatal result %q, with the caller's context at %v", fatalMessage(rsp), ctx.Err())
		}
	})
}

func TestFlagsAreDefaultsThatTheInputOverrides(t *testing.T) {
	for name, wantFatal := range map[string]bool{"owners/scope-not-set": false, "owners/scope-other-cluster": true} {
		aws, req := scenario(t, name)
		f := newUnlimitedFunction(aws)
		f.options.Defaults = v1beta1.Settings{Scope: "prod", OnNotFound: v1beta1.Fail}
		if message := fatalMessage(run(f, req)); (message != "") != wantFatal {
			t.Errorf("%s: got the fatal result %q", name, message)
		}
	}
}

func TestFalseInTheInputBeatsAllowOverrides(t *testing.T) {
	for name, wantFatal := range map[string]bool{"steering/import-off": false, "steering/import-input-beats-flag": true} {
		aws, req := scenario(t, name)
		f := newUnlimitedFunction(aws)
		f.options.Defaults.AllowOverrides = new(true)
		if message := fatalMessage(run(f, req)); (message != "") != wantFatal {
			t.Errorf("%s: got the fatal result %q", name, message)
		}
	}
}

func TestNothingIsLookedUpOrRefusedBeforeTheProviderConfigsHaveCome(t *testing.T) {
	aws, req := scenario(t, "checks/lookup-role-asks")
	f := newUnlimitedFunction(aws)
	f.options.Defaults.OnNotFound = v1beta1.Fail
	rsp := call(f, req)
	if len(rsp.GetResults()) > 0 || len(aws.Calls()) > 0 || len(rsp.GetRequirements().GetResources()) != 3 {
		t.Errorf("got %v and %v after the calls %v", rsp.GetResults(), rsp.GetRequirements(), aws.Calls())
	}
}

func TestTheResourceVersionCanBeLeftOut(t *testing.T) {
	aws, req := scenario(t, "finding/known-follows-new-id")
	f := newUnlimitedFunction(aws)
	f.options.OmitResourceVersion = true
	if vpc := desiredOf(run(f, req))["vpc"]; vpc.Metadata.ResourceVersion != "" || vpc.externalName() != "vpc-2" {
		t.Errorf("got %+v", vpc.Metadata)
	}
}

func TestMessagesStayShort(t *testing.T) {
	aws, desired := fake.New(fake.Fixture{}), map[string]manifest{}
	for i := range 500 {
		name := fmt.Sprint("vpc-", i)
		desired[strings.Repeat("k", 200)+name] = manifest{
			APIVersion: "ec2.aws.upbound.io/v1beta1", Kind: "VPC", Metadata: metadata{Name: name},
			Spec: spec{ForProvider: providerFields{Region: "eu-west-1"}},
		}
		aws.Put(
			fake.Resource{
				ARN:  vpcARNPrefix + name,
				Tags: map[string]string{stored.TagName: name, stored.TagKind: "vpc.ec2.aws.upbound.io"},
			},
		)
	}
	for _, onMissingTag := range []string{"Fail", "UseARN"} {
		rsp := run(
			newUnlimitedFunction(aws),
			newRequest(map[string]string{"onMissingTag": onMissingTag}, manifest{}, desired, nil),
		)
		for _, message := range []string{rsp.GetResults()[0].GetMessage(), rsp.GetConditions()[0].GetMessage()} {
			if len(message) > 4000 || !strings.Contains(message, "500 resources") {
				t.Errorf("got %d bytes: %.100s", len(message), message)
			}
		}
	}
}

func TestMetrics(t *testing.T) {
	aws, req := scenario(t, "finding/name-each-on-its-own")
	registry := prometheus.NewRegistry()
	f := New(Options{Resolver: resolve.New(aws, 10, time.Minute, registry), Registerer: registry})
	run(f, req)
	const want = `
# HELP aws_importer_aws_calls_total Calls to GetResources, by region and result.
# TYPE aws_importer_aws_calls_total counter
aws_importer_aws_calls_total{region="eu-west-1",result="success"} 1
# HELP aws_importer_decisions_total Decisions, one for each AWS resource in each reconcile, by outcome.
# TYPE aws_importer_decisions_total counter
aws_importer_decisions_total{outcome="imported"} 1
aws_importer_decisions_total{outcome="known"} 1
aws_importer_decisions_total{outcome="new"} 0
aws_importer_decisions_total{outcome="refused"} 0
aws_importer_decisions_total{outcome="skipped"} 0
aws_importer_decisions_total{outcome="waiting"} 0
`
	if err := testutil.GatherAndCompare(
		registry,
		strings.NewReader(want),
		"aws_importer_aws_calls_total",
		"aws_importer_decisions_total",
	); err != nil {
		t.Error(err)
	}
	if got := testutil.ToFloat64(f.metrics.recoverable.WithLabelValues("Held")); got != 1 {
		t.Errorf("got %v checks with the reason Held, want 1", got)
	}
	if got := testutil.ToFloat64(f.metrics.holds.WithLabelValues("observing")); got != 1 {
		t.Errorf("got %v holds that wait for the provider, want 1", got)
	}
	if n, err := testutil.GatherAndCount(registry, "aws_importer_queue_seconds"); n != 1 {
		t.Errorf("got %d queue histograms: %v", n, err)
	}
}

func TestAnAccountThatWasSeenOnceIsRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		aws, req := scenario(t, "defaults/ok-keys-same-account")
		f, cluster := newTestFunction(aws), loadCluster(t, filepath.Join(testdata, "defaults/ok-keys-same-account"))
		run(f, req, cluster...)
		first := len(aws.Calls())
		if refusal := fatalMessage(run(f, req, cluster...)); refusal != "" || len(aws.Calls()) != 2*first-1 {
			t.Errorf("got %d calls and then %d, and the refusal %q", first, len(aws.Calls())-first, refusal)
		}
	})
}
