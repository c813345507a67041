package match

import (
	"slices"
	"strings"
	"testing"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/stored"
)

const (
	ourOwner  = "xnetwork.example.org:team-a/shop"
	vpcPrefix = "arn:aws:ec2:eu-west-1:111122223333:vpc/"
)

// newState is an XR of the tenant team-a, on a control plane with the scope prod.
func newState(resources ...*state.Resource) *state.State {
	input := &v1beta1.Input{}
	input.Scope, input.OnUnscoped = "prod", v1beta1.Fail
	return &state.State{
		Settings:  state.Settings{Input: input},
		XR:        state.XR{Tenant: "team-a", Owner: ourOwner, OwnerLasts: true},
		Resources: resources,
	}
}

// lost is a resource with no MR. Its kind is written as in vpc.ec2, and an empty name is a generated one.
func lost(kindName, key, name string) *state.Resource {
	kindName, service, _ := strings.Cut(kindName, ".")
	kind := catalog.Lookup(service+".aws.upbound.io/v1beta1", kindName)
	return &state.Resource{
		Key: key, ID: stored.ResourceID(kind, key), Kind: kind, Name: name, Generated: name == "",
		Desired: state.MR{Kind: kind, Name: name, Region: "eu-west-1"},
	}
}

// vpc is ours, under the key vpc and the name main. The changes are key=value; no value removes the tag.
func vpc(id string, changes ...string) tagging.Resource {
	tags := map[string]string{
		stored.TagName: "main", stored.TagKind: "vpc.ec2.aws.upbound.io", stored.TagExternalName: id,
		stored.TagScope: "prod", stored.TagOwner: ourOwner, stored.TagResource: "vpc.ec2/vpc",
	}
	for _, change := range changes {
		key, value, _ := strings.Cut(change, "=")
		if tags["crossplane-"+key] = value; value == "" {
			delete(tags, "crossplane-"+key)
		}
	}
	return tagging.Resource{ARN: vpcPrefix + id, Tags: tags}
}

// decideOn answers every question from what is on AWS.
func decideOn(s *state.State, onAWS ...tagging.Resource) []Decision {
	evidence := NewEvidence()
	for {
		result := Decide(s, evidence)
		questions := result.Questions
		if questions.None() {
			return result.Decisions
		}
		for _, config := range questions.Accounts {
			evidence.Accounts[config] = account.Choice{}
		}
		for _, lookup := range questions.Lookups {
			evidence.Listings[lookup.Key()] = lookup.Listing(s, drop(onAWS, func(r tagging.Resource) bool {
				return slices.ContainsFunc(lookup.Filters, func(f tagging.Filter) bool {
					return !slices.Contains(f.Values, r.Tags[f.Key])
				})
			}))
		}
	}
}

// summary is the outcome, with the external name and the route of an import.
func summary(d Decision) string {
	if d.Outcome == Imported {
		return d.ExternalName + " by " + string(d.Route)
	}
	return string(d.Outcome)
}

func TestMatchingRules(t *testing.T) {
	type aws = []tagging.Resource
	for _, tc := range []struct {
		reason string
		// name is the MR's; with none it is generated.
		name  string
		given func(*state.State)
		onAWS aws
		want  string
		// says is part of the finding, if there must be one.
		says string
	}{
		{reason: "a fixed name finds it", name: "main", onAWS: aws{vpc("vpc-1", "owner=")}, want: "vpc-1 by name"},
		{reason: "the owner finds a generated name", onAWS: aws{vpc("vpc-1")}, want: "vpc-1 by owner"},
		{reason: "a complete and empty listing makes it new", name: "main", want: "new"},
		{
			reason: "another key's resource is no match, but may have been renamed",
			onAWS:  aws{vpc("vpc-1", "resource=vpc.ec2/b")}, want: "refused", says: `the key "b"`,
		},
		{
			reason: "a match by name wins over one by owner", name: "main",
			onAWS: aws{vpc("vpc-1", "name=old"), vpc("vpc-2", "owner=")}, want: "vpc-2 by name",
		},
		{
			reason: "another scope's is never imported", name: "main",
			onAWS: aws{vpc("vpc-1", "scope=staging")}, want: "refused", says: `the scope "staging"`,
		},
		{
			reason: "another tenant's is never imported", name: "main",
			onAWS: aws{vpc("vpc-1", "owner=xnetwork.example.org:team-b/shop")}, want: "new", says: "another namespace",
		},
		{
			reason: "our scope wins over none", name: "main",
			onAWS: aws{vpc("vpc-1", "scope="), vpc("vpc-2")}, want: "vpc-2 by name",
		},
		{
			reason: "an unscoped match by owner may be another cluster's",
			onAWS:  aws{vpc("vpc-1", "scope=")}, want: "refused", says: "no scope",
		},
		{
			reason: "unless this very XR composed its MR",
			given:  func(s *state.State) { s.XR.Composed = map[string][]string{"main": {"VPC"}} },
			onAWS:  aws{vpc("vpc-1", "scope=")}, want: "vpc-1 by owner",
		},
		{
			reason: "a control plane with no scope takes no scoped match", name: "main",
			given: func(s *state.State) { s.Input.Scope = "" },
			onAWS: aws{vpc("vpc-1")}, want: "refused", says: "has none",
		},
		{reason: "two matches are a doubt", onAWS: aws{vpc("vpc-1"), vpc("vpc-2")}, want: "refused", says: "several"},
		{
			reason: "a replacement wins over what it replaced",
			onAWS:  aws{vpc("vpc-1"), vpc("vpc-2", "replaces=vpc-1")}, want: "vpc-2 by owner",
		},
		{
			reason: "the ignore list drops a match",
			given:  func(s *state.State) { s.XR.Ignored = []string{"vpc-1"} },
			onAWS:  aws{vpc("vpc-1"), vpc("vpc-2")}, want: "vpc-2 by owner",
		},
		{
			reason: "the tags of a creation are enough",
			onAWS:  aws{vpc("vpc-1", "external-name=")}, want: "vpc-1 by owner",
		},
		{
			reason: "any other match must say its external name", name: "main",
			onAWS: aws{vpc("vpc-1", "external-name=", "resource=")}, want: "refused", says: "no usable tag",
		},
		{
			reason: "unless its ARN may",
			given:  func(s *state.State) { s.Input.OnMissingTag = v1beta1.UseARN },
			onAWS:  aws{vpc("vpc-1", "external-name=")}, want: "vpc-1 by owner",
		},
		{
			reason: "a tag that contradicts the ARN is a doubt",
			onAWS:  aws{vpc("vpc-1", "external-name=vpc-9")}, want: "refused", says: "its ARN says",
		},
		{
			reason: "onNotFound: Fail lets nothing be created",
			given:  func(s *state.State) { s.Input.OnNotFound = v1beta1.Fail },
			want:   "refused", says: "onNotFound is Fail",
		},
		{
			reason: "a resource with no region waits",
			given:  func(s *state.State) { s.Resources[0].Desired.Region = "" },
			onAWS:  aws{vpc("vpc-1")}, want: "waiting", says: "no region",
		},
	} {
		t.Run(tc.reason, func(t *testing.T) {
			s := newState(lost("vpc.ec2", "vpc", tc.name))
			if tc.given != nil {
				tc.given(s)
			}
			d, finding := decideOn(s, tc.onAWS...)[0], ""
			if d.Problem != nil {
				finding = d.Problem.Finding
			}
			if summary(d) != tc.want || !strings.Contains(finding, tc.says) || (finding == "") != (tc.says == "") {
				t.Errorf("got %s (%s), want %s (%s)", summary(d), finding, tc.want, tc.says)
			}
		})
	}
}

func TestRecordRules(t *testing.T) {
	const record = "child:securitygrouprule.ec2/rule="
	other := func(changes ...string) tagging.Resource {
		return vpc("vpc-2", append(changes, "resource=vpc.ec2/other")...)
	}
	for _, tc := range []struct {
		reason string
		onAWS  []tagging.Resource
		want   string
	}{
		{"a sibling's record names it", []tagging.Resource{vpc("vpc-1", record+"sgr-1")}, "sgr-1 by record"},
		{"copies may agree", []tagging.Resource{vpc("vpc-1", record+"sgr-1"), other(record + "sgr-1")}, "sgr-1 by record"},
		{"copies may not disagree", []tagging.Resource{vpc("vpc-1", record+"sgr-1"), other(record + "sgr-2")}, "refused"},
		{"a refused sibling may have it", []tagging.Resource{vpc("vpc-1"), vpc("vpc-2")}, "refused"},
		{"with no record it is new", []tagging.Resource{vpc("vpc-1")}, "new"},
	} {
		t.Run(tc.reason, func(t *testing.T) {
			s := newState(lost("securitygrouprule.ec2", "rule", ""), lost("vpc.ec2", "vpc", ""), lost("vpc.ec2", "other", ""))
			if got := summary(decideOn(s, tc.onAWS...)[0]); got != tc.want {
				t.Errorf("got %s, want %s", got, tc.want)
			}
		})
	}
}

func TestWithoutEvidenceNothingIsNew(t *testing.T) {
	s := newState(lost("vpc.ec2", "vpc", "main"), lost("securitygrouprule.ec2", "rule", ""))
	result := Decide(s, NewEvidence())
	if result.Questions.None() {
		t.Error("nothing was asked")
	}
	for _, d := range append(result.Decisions, Decision{}) {
		if d.Outcome != Undecided || d.Fatal() != problem.Undecided {
			t.Errorf("got %q with the fatal problem %v", d.Outcome, d.Fatal())
		}
	}
}
