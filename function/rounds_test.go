package function

import (
	"maps"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"google.golang.org/protobuf/testing/protocmp"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

func TestTheSecondCallAsksAWSNothing(t *testing.T) {
	aws, req := scenario(t, "owners/owner-imported")
	req.Context = convert[structpb.Struct](map[string]string{"theirs": "kept"})
	first := call(newTestFunction(aws), req)
	calls := len(aws.Calls()) + len(aws.ServiceCalls())
	if len(first.GetRequirements().GetResources()) == 0 || calls == 0 {
		t.Fatalf("the first call asked for %v after %d calls", first.GetRequirements(), calls)
	}

	// Another replica may get the second call.
	theirs := req.GetContext()
	req.Context, req.RequiredResources = first.GetContext(), nothingFor(first)
	second := call(newTestFunction(aws), req)
	if more := len(aws.Calls()) + len(aws.ServiceCalls()) - calls; more > 0 {
		t.Errorf("the second call made %d calls", more)
	}
	first.Context = theirs
	delete(second.GetContext().GetFields(), state.ContextKeyHeld)
	if diff := cmp.Diff(first, second, protocmp.Transform()); diff != "" {
		t.Errorf("with no holder, the outcome and the others' context should stay (-first +second):\n%s", diff)
	}
}

func carriesEvidence(rsp *fnv1.RunFunctionResponse) bool {
	context := maps.Clone(rsp.GetContext().GetFields())
	delete(context, state.ContextKeyHeld)
	return len(context) > 0
}

func TestWithTheAnswersInTheFirstRequestNothingIsCarried(t *testing.T) {
	aws, req := scenario(t, "owners/owner-imported")
	f := newTestFunction(aws)
	req.RequiredResources = nothingFor(call(f, req))
	req.RequiredResources["the-compositions-own"] = &fnv1.Resources{}
	if rsp := call(f, req); carriesEvidence(rsp) || len(rsp.GetResults()) != 1 {
		t.Errorf("got the context %v and the results %v", rsp.GetContext(), rsp.GetResults())
	}
}

func TestEvidenceThatIsNotThisXRsIsGatheredAgain(t *testing.T) {
	for name, spoil := range map[string]func(*fnv1.RunFunctionRequest){
		"another XR's": func(req *fnv1.RunFunctionRequest) {
			object.Of(req.GetObserved().GetComposite().GetResource()).At("metadata").Set("uid", "another")
		},
		"garbled": func(req *fnv1.RunFunctionRequest) {
			for key := range req.GetContext().GetFields() {
				object.Of(req.GetContext()).Set(key, "H4sI")
			}
		},
	} {
		aws, req := scenario(t, "owners/owner-imported")
		req.Context = call(newTestFunction(aws), req).GetContext()
		spoil(req)
		aws.SetFaults(fake.Fault{Error: "AccessDeniedException"})
		rsp := call(newTestFunction(aws), req)
		if !strings.Contains(fatalMessage(rsp), "AccessDenied") || rsp.GetContext() != nil {
			t.Errorf("%s: got %v and the context %v", name, rsp.GetResults(), rsp.GetContext())
		}
	}
}

func TestAReconcileIsCountedOnce(t *testing.T) {
	aws, req := scenario(t, "owners/owner-imported")
	aws.SetFaults(fake.Fault{Service: "ec2", Error: "UnauthorizedOperation"})
	options, registry := testOptions(aws), prometheus.NewRegistry()
	options.Registerer = registry
	f := New(options)
	run(f, req)
	const imported = 1
	for labels, want := range map[[2]string]float64{
		{"account", "unknown"}:  1,
		{"holder", "passed"}:    imported,
		{"liveness", "unknown"}: imported,
		{"liveness", "passed"}:  0,
	} {
		if got := testutil.ToFloat64(f.metrics.checks.WithLabelValues(labels[:]...)); got != want {
			t.Errorf("%v: got %v, want %v", labels, got, want)
		}
	}
	if got := testutil.ToFloat64(f.metrics.decisions["imported"]); got != imported {
		t.Errorf("got %v imports, want %v", got, imported)
	}
}

func TestWithNoHolderCheckNoOutgoingMRIsAskedFor(t *testing.T) {
	aws, req := scenario(t, "holds/outgoing-of-a-former-xr")
	options := testOptions(aws)
	options.Checks = state.Checks{}
	if rsp := call(New(options), req); rsp.GetRequirements() != nil {
		t.Errorf("got the requirements %v", rsp.GetRequirements())
	}
}

func TestWithNoChecksNothingIsAskedButTheListing(t *testing.T) {
	aws, req := scenario(t, "owners/owner-imported")
	options := testOptions(aws)
	options.Checks = state.Checks{}
	rsp := call(New(options), req)
	if rsp.GetRequirements() != nil || carriesEvidence(rsp) || len(aws.ServiceCalls()) > 0 || len(rsp.GetResults()) != 1 {
		t.Errorf("got %v after %v", rsp, aws.ServiceCalls())
	}
}
