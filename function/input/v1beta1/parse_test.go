package v1beta1

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"
)

func parse(t *testing.T, text string, defaults Settings) (*Input, error) {
	t.Helper()
	raw := &structpb.Struct{}
	if err := yaml.Unmarshal([]byte(text), raw); err != nil {
		t.Fatal(err)
	}
	return Parse(raw, defaults)
}

func TestParseReadsInputAsPeopleTypeIt(t *testing.T) {
	got, err := parse(t, `
apiVersion: anything/v9
scope: " prod "
onMissingTag: usearn
onUnscoped: null
tagFilters:
- {key: A, value: "012"}
- {key: B, valuePath: "metadata.labels[a.b/c]"}
- {key: C, strategy: valuePath, value: unused, valuePath: spec.c}
equivalentEmptyExternalNames:
  VPC.ec2.aws.upbound.io: [one]
  vpc.ec2.aws.upbound.io: [two]
migrateFrom: {compositeKind: XNetwork.example.org}
carrier: ssmparameter
allowOverrides: "False"
regions: [EU-West-1, "us-east-1, us-west-2,"]
`, Settings{Scope: "loses", OnUnscoped: Ignore, AllowOverrides: new(true)})
	if err != nil {
		t.Fatal(err)
	}
	want := &Input{
		Settings: Settings{
			Scope: "prod", OnNotFound: Create, OnMissingTag: UseARN, OnUnscoped: Ignore, Carrier: SSMParameter,
			AllowOverrides: new(false), Regions: []string{"eu-west-1", "us-east-1", "us-west-2"},
		},
		TagFilters: []TagFilter{
			{Key: "A", Value: "012"},
			{Key: "B", ValuePath: "metadata.labels[a.b/c]"},
			{Key: "C", Strategy: "valuePath", ValuePath: "spec.c"},
		},
		EquivalentEmptyExternalNames: map[string][]string{"vpc.ec2.aws.upbound.io": {"one", "two"}},
		MigrateFrom:                  &MigrateFrom{CompositeKind: "xnetwork.example.org"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestParseNamesEachProblem(t *testing.T) {
	for text, want := range map[string]string{
		`tagFilter: []`:        "tagFilter: unknown field, did you mean tagFilters?",
		`tagFilters: {key: A}`: "tagFilters: must be a list",
		`tagFilters: [A]`:      "tagFilters[0]: must be a map",
		`tagFilters: [{key: A, value: 012345670123}]`:    "tagFilters[0].value: must be a string, put it in quotes so that YAML keeps it as typed",
		`tagFilters: [{key: A, strategy: valuePath}]`:    "tagFilters[0].valuePath: is required with the strategy valuePath",
		`tagFilters: [{key: A, value: a, valuePath: b}]`: "tagFilters[0].strategy: is required to choose between value and valuePath",
		`tagFilters: [{key: crossplane-name, value: a}]`: "tagFilters[0].key: lookups already filter by crossplane-name, remove this filter",
		`regions: [eu-west1]`:                            `regions[0]: "eu-west1" is not an AWS region such as eu-west-1`,
		`allowOverrides: maybe`:                          "allowOverrides: must be true or false",
		`carrier: SSM`:                                   `carrier: is "SSM", use None or SSMParameter`,
		`onNotFound: Skip`:                               `onNotFound: is "Skip", use Create or Fail`,
		`lookupRole: "arn:aws:iam::1:role/x"`:            "lookupRole: must be a role's name such as importer, not its ARN",
		`migrateFrom: {compositeKind: XNetwork}`:         "migrateFrom.compositeKind: must be Kind.group with no version, such as xnetwork.example.org",

		`tagFilters: [{key: A, value: a}, {key: A, value: b}]`:            `tagFilters[1].key: "A" has a filter already, keep one of them`,
		`tagFilters: [` + strings.Repeat("{key: A, value: a},", 49) + `]`: "tagFilters: has 49 entries, the limit is 48",
		`accounts: [{providerConfig: a}, {providerConfig: a}, {}]`:        `accounts[1].providerConfig: "a" has an entry already, keep one of them; accounts[2].providerConfig: is required`,

		`accounts: [{providerConfig: a, assumeRoleChain: [{roleARN: "arn:aws:iam::111122223333:role/x", externalID: "top secret"}]}]`: "accounts[0].assumeRoleChain[0].externalID: must be 2 to 1224 letters, digits and _+=,.@:/-",
	} {
		if _, err := parse(t, text, Settings{}); err == nil || err.Error() != want {
			t.Errorf("%s\n got: %v\nwant: %s", text, err, want)
		}
	}
}

func TestAScopeThatWasNotFilledInIsCalledAPlaceholder(t *testing.T) {
	s := Settings{Scope: "<this control plane's name>"}
	if err := s.CheckFlags(); err == nil || !strings.HasPrefix(err.Error(), "--scope: is still a placeholder") {
		t.Errorf("got %v", err)
	}
}

func TestCheckFlagsNamesTheFlag(t *testing.T) {
	s := Settings{Scope: "a,b", OnNotFound: "fail"}
	if err := s.CheckFlags(); err == nil || !strings.HasPrefix(err.Error(), "--scope: must fit in a tag") {
		t.Errorf("got %v, want a problem with --scope", err)
	}
	if s.OnNotFound != Fail {
		t.Errorf("got %q, want Fail", s.OnNotFound)
	}
}
