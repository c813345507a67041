package fake

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"
	"github.com/google/go-cmp/cmp"

	"function-aws-importer/function/aws"
)

func filter(key string, values ...string) types.TagFilter {
	return types.TagFilter{Key: &key, Values: values}
}

// list returns each page as its resources' ids, and an error as its code.
func list(t *testing.T, c api.GetResourcesAPIClient, filters ...types.TagFilter) (pages []string) {
	t.Helper()
	for p := api.NewGetResourcesPaginator(c, &api.GetResourcesInput{TagFilters: filters}); p.HasMorePages(); {
		page, err := p.NextPage(t.Context())
		if err != nil {
			return append(pages, strings.Split(err.Error(), ": request")[0])
		}
		ids := ""
		for _, m := range page.ResourceTagMappingList {
			ids += filepath.Base(sdk.ToString(m.ResourceARN))
		}
		pages = append(pages, ids)
	}
	return pages
}

func TestGetResources(t *testing.T) {
	const role = "arn:aws:iam::444455556666:role/importer"
	fixture := Fixture{
		PageSize:   2,
		AccessKeys: map[string]string{"OTHER": "444455556666"},
		Roles:      []Role{{ARN: role, ExternalID: "ticket", Trusts: DefaultAccount}},
		Resources: []Resource{
			{ARN: "arn:aws:ec2:eu-west-1:111122223333:vpc/a", Tags: map[string]string{"team": "red", "env": "prod"}},
			{ARN: "arn:aws:ec2:eu-west-1:111122223333:vpc/b", Tags: map[string]string{"team": "blue", "env": "prod"}},
			{ARN: "arn:aws:ec2:eu-west-1:111122223333:vpc/c", Tags: map[string]string{"team": "red"}},
			{ARN: "arn:aws:ec2:eu-west-1:444455556666:vpc/d"},
			{ARN: "arn:aws:route53:::hostedzone/e"},
		},
	}
	var tooManyFilters []types.TagFilter
	for i := range 51 {
		tooManyFilters = append(tooManyFilters, filter(fmt.Sprint(i), "x"))
	}
	invalid := []string{"api error InvalidParameterException"}
	cases := map[string]struct {
		id      aws.Identity
		region  string
		filters []types.TagFilter
		faults  []Fault
		want    []string
	}{
		"pages":               {want: []string{"ab", "c"}},
		"ORs values":          {filters: []types.TagFilter{filter("team", "blue", "green")}, want: []string{"b"}},
		"ANDs filters":        {filters: []types.TagFilter{filter("team", "red"), filter("env", "prod")}, want: []string{"a"}},
		"no values means any": {filters: []types.TagFilter{filter("env")}, want: []string{"ab"}},
		"separates regions":   {region: "us-east-1", want: []string{"e"}},
		"separates accounts":  {id: aws.Identity{Keys: aws.Keys{AccessKeyID: "OTHER"}}, want: []string{"d"}},
		"assumes roles": {
			id:   aws.Identity{Roles: []aws.Role{{ARN: role, ExternalID: "ticket"}}},
			want: []string{"d"},
		},
		"checks external ids": {
			id:   aws.Identity{Roles: []aws.Role{{ARN: role}}},
			want: []string{"cannot get credentials: api error AccessDenied"},
		},
		"limits values": {
			filters: []types.TagFilter{filter("team", strings.Split(strings.Repeat("x", 21), "")...)},
			want:    invalid,
		},
		"limits filters":        {filters: tooManyFilters, want: invalid},
		"limits a value's size": {filters: []types.TagFilter{filter("team", strings.Repeat("x", 257))}, want: invalid},
		"refuses empty values":  {filters: []types.TagFilter{filter("team", "")}, want: invalid},
		"injects errors":        {faults: []Fault{{Error: "Boom", After: 1}}, want: []string{"ab", "api error Boom"}},
		"spares other regions":  {faults: []Fault{{Error: "Boom", Region: "us-east-1"}}, want: []string{"ab", "c"}},
		"injects empty pages":   {faults: []Fault{{Behaviour: EmptyPage, Times: 2}}, want: []string{"", "", "ab", "c"}},
		"repeats pages":         {faults: []Fault{{Behaviour: RepeatPage, Times: 1}}, want: []string{"ab", "ab", "c"}},
	}
	for name, tc := range cases {
		fixture.Faults = tc.faults
		if tc.region == "" {
			tc.region = "eu-west-1"
		}
		if diff := cmp.Diff(tc.want, list(t, New(fixture).Connect(tc.id, tc.region), tc.filters...)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestQuotaIsPerRegionAndSecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := New(Fixture{Quota: 1})
		call := func(region string) string { return list(t, a.Connect(aws.Identity{}, region))[0] }
		got := []string{call("eu-west-1"), call("eu-west-1"), call("us-east-1")}
		time.Sleep(time.Second)
		got = append(got, call("eu-west-1"))
		if diff := cmp.Diff([]string{"", "api error ThrottledException", "", ""}, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	})
}

func TestLoadNamesTheMistake(t *testing.T) {
	for text, want := range map[string]string{
		"resource: []":                 `unknown field "resource"`,
		"resources: [{arn: vpc-1}]":    "resources[0].arn",
		"faults: [{behaviour: crash}]": "faults[0]",
	} {
		path := filepath.Join(t.TempDir(), "aws.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
