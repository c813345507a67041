package liveness

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/catalog"
)

func TestEveryKindIsInTheCatalog(t *testing.T) {
	for name := range kinds {
		kind, group, _ := strings.Cut(name, ".")
		k, arn := catalog.Lookup(group+".aws.upbound.io/v1beta1", kind), probe(name, "id-1").ARN
		if !k.Known || k.Name != name || !k.HasOwnShape(arn) || !CanCheck(name, arn) {
			t.Errorf("the catalog has no %s with an ARN like %s", name, arn)
		}
	}
}

func TestThePolicyAllowsJustTheTablesActions(t *testing.T) {
	data, err := os.ReadFile("../../../example/install/iam/policy.json")
	if err != nil {
		t.Fatal(err)
	}
	var policy struct {
		Statement []struct{ Action json.RawMessage }
	}
	if err := json.Unmarshal(data, &policy); err != nil || len(policy.Statement) != 2 {
		t.Fatalf("want a statement for lookups and one for liveness: %v", err)
	}
	var allowed []string
	_ = json.Unmarshal(policy.Statement[1].Action, &allowed) // The comparison shows a failure.
	actions := map[string]bool{}
	for _, k := range kinds {
		actions[k.operation.permission()] = true
	}
	if diff := cmp.Diff(slices.Sorted(maps.Keys(actions)), allowed); diff != "" {
		t.Errorf("(-table +policy):\n%s", diff)
	}
}

func TestCanCheck(t *testing.T) {
	const ec2, secret = "arn:aws:ec2:eu-west-1:111122223333:", "arn:aws:secretsmanager:eu-west-1:111122223333:secret:"
	for _, tc := range []struct {
		kind, arn string
		want      bool
	}{
		{"vpc.ec2", "arn:aws-us-gov:ec2:us-gov-west-1:111122223333:vpc/vpc-1", true},
		{"secret.secretsmanager", secret + "team/db_1+a=b.c@d-AbC123", true},
		{"secret.secretsmanager", secret + "a;b", false},
		{"instance.ec2", ec2 + "volume/vol-1", false},
		{"instance.ec2", "arn:aws:connect:eu-west-1:111122223333:instance/i-1", false},
		{"flowlog.ec2", ec2 + "vpc-flow-log/fl-1", false},
		{"vpc.ec2", ec2 + "vpc/", false},
		{"vpc.ec2", ec2 + "vpc/vpc-*", false},
		{"vpc.ec2", ec2 + "vpc/vpc-1/more", false},
		{"vpc.ec2", ec2 + "vpc/" + strings.Repeat("a", 256), false},
		{"vpc.ec2", "vpc-1", false},
	} {
		if got := CanCheck(tc.kind, tc.arn); got != tc.want {
			t.Errorf("CanCheck(%s, %s) = %t", tc.kind, tc.arn, got)
		}
	}
}

func TestEveryKindAliveAndGone(t *testing.T) {
	for name, k := range kinds {
		bubble(t, name, func(t *testing.T) {
			live, dead := probe(name, "live"), probe(name, "dead")
			cloud, c := start(fake.Fixture{Resources: append(alive(live), fake.Resource{ARN: dead.ARN, State: fake.Gone})})
			wantStates(t, ask(t, c, live, dead), Alive, Gone)
			// An empty list is an answer too.
			cloud.Remove(live.ARN)
			answers := ask(t, c, live)
			wantStates(t, answers, Gone)
			if call := cloud.ServiceCalls()[0]; answers[0].Permission != call.Service+":"+call.Action {
				t.Errorf("the call was %+v, but the answer is %+v", call, answers[0])
			}
			cloud.SetFaults(fake.Fault{Service: k.operation.service.name, Behaviour: fake.EmptyBody})
			wantStates(t, ask(t, c, live), Unknown)
		})
	}
}

func TestTheRealClientsReachEveryService(t *testing.T) {
	var all []Probe
	for _, name := range oneOfEach {
		all = append(all, probe(name, "id-1"))
	}
	c := overHTTP(t, fake.New(fake.Fixture{Resources: alive(all...)}))
	wantStates(t, ask(t, c, all...), slices.Repeat([]State{Alive}, len(all))...)
	wantAccount(t, c, aws.Identity{}, fake.DefaultAccount)
}

func TestStates(t *testing.T) {
	for name, states := range map[string]map[string]State{
		"instance.ec2":    {"pending": Alive, "stopped": Alive, "shutting-down": Gone, "terminated": Gone},
		"natgateway.ec2":  {"pending": Alive, "failed": Gone, "deleting": Gone, "deleted": Gone},
		"ebsvolume.ec2":   {"in-use": Alive, "error": Alive, "deleting": Gone, "deleted": Gone},
		"vpcendpoint.ec2": {"rejected": Alive, "failed": Alive, "deleting": Gone, "Deleted": Gone},
		"vpc.ec2":         {"pending": Alive, "deleting": Gone},
		"key.kms":         {"Disabled": Alive, "PendingImport": Alive, "PendingReplicaDeletion": AwaitsDeletion},
	} {
		for state, want := range states {
			bubble(t, name+"/"+state, func(t *testing.T) {
				p := probe(name, "id-1")
				_, c := start(fake.Fixture{Resources: []fake.Resource{{ARN: p.ARN, State: state}}})
				wantStates(t, ask(t, c, p), want)
			})
		}
	}
}

func TestWhatAwaitsDeletionHasARescue(t *testing.T) {
	for name, command := range map[string]string{
		"key.kms":               "aws kms cancel-key-deletion --key-id ",
		"secret.secretsmanager": "aws secretsmanager restore-secret --secret-id ",
	} {
		bubble(t, name, func(t *testing.T) {
			p := probe(name, "id-1")
			_, c := start(fake.Fixture{Resources: []fake.Resource{{ARN: p.ARN, State: fake.PendingDeletion}}})
			if got := ask(t, c, p)[0]; got.State != AwaitsDeletion || got.Rescue != command+p.ARN+" --region eu-west-1" {
				t.Errorf("got %+v", got)
			}
		})
	}
}
