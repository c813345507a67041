package catalog

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func named(name string) *Kind {
	kind, service, _ := strings.Cut(name, ".")
	return Lookup(service+clusterSuffix+"/v1beta1", kind)
}

func TestLookup(t *testing.T) {
	cases := []struct {
		apiVersion, kind string
		want             *Kind
	}{
		{"ec2.aws.upbound.io/v1beta1", "VPC", &Kind{Name: "vpc.ec2", Known: true, HasTags: true, Findable: true, TagLimit: 50}},
		{
			"route53.aws.m.upbound.io/v1beta1",
			"Zone",
			&Kind{Name: "zone.route53", Known: true, Namespaced: true, Global: true, HasTags: true, Findable: true, TagLimit: 50},
		},
		{
			"iam.aws.upbound.io/v1beta1",
			"Role",
			&Kind{Name: "role.iam", Known: true, Global: true, Strategy: FromMetadataName, HasTags: true, TagLimit: 50},
		},
		{
			"s3.aws.upbound.io/v1beta1",
			"Object",
			&Kind{Name: "object.s3", Known: true, Strategy: FromSpec, HasTags: true, TagLimit: 10},
		},
		{
			"autoscaling.aws.upbound.io/v1beta1",
			"AutoscalingGroup",
			&Kind{Name: "autoscalinggroup.autoscaling", Known: true, Strategy: FromMetadataName, TagLimit: 50},
		},
		{"inspector.aws.upbound.io/v1beta1", "ResourceGroup", &Kind{Name: "resourcegroup.inspector", Known: true, TagLimit: 50}},
		{
			"cloudfront.aws.upbound.io/v1",
			"Novelty",
			&Kind{Name: "novelty.cloudfront", Global: true, Findable: true, TagLimit: 50},
		},
		{"aws.upbound.io/v1beta1", "ProviderConfig", nil},
		{"aws.m.upbound.io/v1beta1", "ClusterProviderConfig", nil},
		{"ec2.aws.crossplane.io/v1beta1", "VPC", nil},
	}
	for _, tc := range cases {
		got := Lookup(tc.apiVersion, tc.kind)
		if diff := cmp.Diff(
			tc.want,
			got,
			cmpopts.IgnoreUnexported(Kind{}),
			cmpopts.IgnoreFields(
				Kind{},
				"GroupKind",
				"NewTagLimit",
				"TagKeyLimit",
				"References",
				"SharesIDWithCommunity",
				"HoldsData",
			),
		); diff != "" {
			t.Errorf("%s %s (-want +got):\n%s", tc.apiVersion, tc.kind, diff)
		}
	}
}

func TestIsPlaceholder(t *testing.T) {
	cases := []struct {
		kind, name string
		want       bool
	}{
		{"securitygroupingressrule.ec2", "sgr-stub", true},
		{"securitygroup.ec2", "sgr-stub", false},
		{"vectorbucket.s3vectors", "arn:aws:s3vectors:eu-west-1:000000000000:bucket/xpstub", true},
		{"vectorbucket.s3vectors", "arn:aws:s3vectors:eu-west-1:111122223333:bucket/xpstub", false},
	}
	for _, tc := range cases {
		if got := named(tc.kind).IsPlaceholder(tc.name); got != tc.want {
			t.Errorf("%s %s: got %t", tc.kind, tc.name, got)
		}
	}
}

func TestHomeRegion(t *testing.T) {
	for _, tc := range [][3]string{
		{"zone.route53", "", "us-east-1"},
		{"zone.route53", "eu-central-1", "us-east-1"},
		{"zone.route53", "cn-north-1", "cn-northwest-1"},
		{"zone.route53", "us-gov-east-1", "us-gov-west-1"},
		{"zone.route53", "us-isob-west-1", "us-isob-east-1"},
		{"zone.route53", "eusc-de-east-1", "eusc-de-east-1"},
		{"policy.iam", "cn-northwest-1", "cn-north-1"},
		{"accelerator.globalaccelerator", "us-east-1", "us-west-2"},
	} {
		if got := named(tc[0]).HomeRegion(tc[1]); got != tc[2] {
			t.Errorf("%s from %q: got %s, want %s", tc[0], tc[1], got, tc[2])
		}
	}
}

func TestAcceptsTagValue(t *testing.T) {
	cases := []struct {
		kind, value string
		want        bool
	}{
		{"vpc.ec2", "a b_.:/=+-@", true},
		{"vpc.ec2", strings.Repeat("é", 256), true},
		{"vpc.ec2", strings.Repeat("e", 257), false},
		{"vpc.ec2", "a,b", false},
		{"vpc.ec2", "AWS:x", false},
		{"guardrail.bedrock", "é", false},
		{"directory.workspaces", strings.Repeat("e", 256), false},
		{"project.codebuild", strings.Repeat("e", 255), true},
		{"project.codebuild", strings.Repeat("e", 256), false},
	}
	for _, tc := range cases {
		if got := named(tc.kind).AcceptsTagValue(tc.value); got != tc.want {
			t.Errorf("%s %q: got %t", tc.kind, tc.value, got)
		}
	}
}
