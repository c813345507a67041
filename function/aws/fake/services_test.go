package fake

import (
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/google/go-cmp/cmp"

	"function-aws-importer/function/aws"
)

func TestAFaultIsForItsServiceAlone(t *testing.T) {
	a := New(Fixture{Faults: []Fault{{Service: "sts", Error: "Throttling", Times: 1}, {Error: "AccessDeniedException"}}})
	if got := list(t, a.Connect(aws.Identity{}, "eu-west-1")); got[0] != "api error AccessDeniedException" {
		t.Errorf("GetResources gave %q", got)
	}
	for range 2 {
		_, _ = sts.NewFromConfig(a.Config(aws.Identity{}, "eu-west-1")).GetCallerIdentity(t.Context(), nil)
	}
	want := []ServiceCall{
		{Service: "sts", Action: "GetCallerIdentity", Account: DefaultAccount, Region: "eu-west-1", Result: "Throttling"},
		{Service: "sts", Action: "GetCallerIdentity", Account: DefaultAccount, Region: "eu-west-1", Result: "ok"},
	}
	if diff := cmp.Diff(want, a.ServiceCalls()); diff != "" || len(a.Calls()) != 1 {
		t.Errorf("%d calls to GetResources; others (-want +got):\n%s", len(a.Calls()), diff)
	}
}

func TestWhatIsGoneIsListedUntilItIsRemoved(t *testing.T) {
	const vpc = "arn:aws:ec2:eu-west-1:111122223333:vpc/"
	a := New(Fixture{Resources: []Resource{{ARN: vpc + "a", State: Gone}, {ARN: vpc + "b", State: Gone}}})
	a.Remove(vpc + "a")
	if diff := cmp.Diff([]string{"b"}, list(t, a.Connect(aws.Identity{}, "eu-west-1"))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAMisspeltStateOrServiceIsRefused(t *testing.T) {
	for want, f := range map[string]Fixture{
		"resources[0].state": {Resources: []Resource{{ARN: "arn:aws:route53:::hostedzone/Z1", State: "Gone"}}},
		"faults[0].service":  {Faults: []Fault{{Service: "EC2", Behaviour: Stall}}},
	} {
		if err := f.check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error at %s", err, want)
		}
	}
}
