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
			Scope: "prod", OnNotFound: Create, OnMissingTag: UseARN, OnUnscoped: Ignore, OnImport: Observe, Carrier: SSMParameter,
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

func TestParseIgnoresNullsAndMetadata(t *testing.T) {
	want, err := Parse(nil, Settings{AllowOverrides: new(true)})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		`{apiVersion: 1, kind: [a], metadata: {name: 2, creationTimestamp: never, unheardOf: true}}`,
		`metadata: text`,
		`{scope: null, allowOverrides: null, regions: null, tagFilters: null, accounts: null, migrateFrom: null}`,
		`{scope: " ", onNotFound: " ", regions: [""], equivalentEmptyExternalNames: null}`,
	} {
		got, err := parse(t, text, Settings{AllowOverrides: new(true)})
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", text, err, diff)
		}
	}
}

func TestParseTrimsEveryTextButAFiltersValue(t *testing.T) {
	got, err := parse(t, `
formerScope: " old "
lookupRole: " importer "
ownerPath: " spec.id "
allowOverrides: " TRUE "
tagFilters: [{key: " A ", strategy: " VALUE ", value: " a "}, {key: B, valuePath: " spec.b "}]
equivalentEmptyExternalNames: {" vpc.ec2.aws.upbound.io ": [" one "], subnet.ec2.aws.upbound.io: null}
migrateFrom: {parentKind: " XPlatform.example.org "}
accounts:
- providerConfig: " a "
  credentials: " b "
  assumeRoleChain: [{roleARN: " arn:aws:iam::111122223333:role/x ", externalID: " id "}]
`, Settings{})
	want := &Input{
		Settings: Settings{
			OnNotFound: Create, OnMissingTag: Fail, OnUnscoped: Fail, OnImport: Observe, Carrier: NoCarrier,
			FormerScope: "old", LookupRole: "importer", AllowOverrides: new(true),
		},
		OwnerPath:                    "spec.id",
		TagFilters:                   []TagFilter{{Key: "A", Strategy: "value", Value: " a "}, {Key: "B", ValuePath: "spec.b"}},
		EquivalentEmptyExternalNames: map[string][]string{"vpc.ec2.aws.upbound.io": {"one"}},
		MigrateFrom:                  &MigrateFrom{ParentKind: "xplatform.example.org"},
		Accounts: []Account{{
			ProviderConfig:  "a",
			Credentials:     "b",
			AssumeRoleChain: []Role{{RoleARN: "arn:aws:iam::111122223333:role/x", ExternalID: "id"}},
		}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestParseNamesThePathOfWhatDoesNotDecode(t *testing.T) {
	const role, quote = "accounts[1].assumeRoleChain[0]", ": must be a string, put it in quotes so that YAML keeps it as typed"
	inRole := func(text string) string { return `accounts: [{providerConfig: a}, {assumeRoleChain: [` + text + `]}]` }
	for _, c := range []struct{ text, want string }{
		{`Scope: a`, "Scope: unknown field, did you mean scope?"},
		{`scopes: null`, "scopes: unknown field, did you mean scope?"},
		{`scope: [a]`, "scope: must be a string"},
		{`onNotFound: true`, "onNotFound" + quote},
		{`allowOverrides: 1`, "allowOverrides: must be true or false"},
		{`allowOverrides: ""`, "allowOverrides: must be true or false"},
		{`regions: eu-west-1`, "regions: must be a list"},
		{`migrateFrom: a`, "migrateFrom: must be a map"},
		{`equivalentEmptyExternalNames: [a]`, "equivalentEmptyExternalNames: must be a map"},
		{`equivalentEmptyExternalNames: {a.b: [c, 1]}`, "equivalentEmptyExternalNames[a.b][1]" + quote},
		{`{scope: 1, carrier: 1, ownerPath: 1}`, "carrier" + quote},
		{inRole(`{externalID: 123456}`), role + ".externalID" + quote},
		{inRole(`{roleARN: {secret: secret}}`), role + ".roleARN: must be a string"},
		{inRole(`secret`), role + ": must be a map"},
		{inRole(`{id: secret}`), role + ".id: unknown field, use one of externalID, roleARN"},
	} {
		if _, err := parse(t, c.text, Settings{}); err == nil || err.Error() != c.want {
			t.Errorf("%s\n got: %v\nwant: %s", c.text, err, c.want)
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
	if err := (&Settings{OnMissingTag: "x"}).CheckFlags(); err == nil || !strings.HasPrefix(err.Error(), "--on-missing-tag: ") {
		t.Errorf("got %v, want a problem with --on-missing-tag", err)
	}
	if s.OnNotFound != Fail {
		t.Errorf("got %q, want Fail", s.OnNotFound)
	}
}
