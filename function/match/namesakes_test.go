package match

import (
	"fmt"
	"slices"
	"testing"

	"function-aws-importer/function/aws/tagging"
)

func TestNamesakesHideNothingThatDecides(t *testing.T) {
	table := func(id string, changes ...string) tagging.Resource {
		r := vpc(id, append(changes, "kind=table.dynamodb.aws.upbound.io", "resource=table.dynamodb/vpc")...)
		r.ARN = "arn:aws:dynamodb:eu-west-1:111122223333:table/" + id
		return r
	}
	inNamespaceOf := func(tenant string) string { return "owner=xnetwork.example.org:" + tenant + "/shop" }
	var vpcs, tables, siblings []tagging.Resource
	for i := range 3 * maxNamesakes {
		id := fmt.Sprint("vpc-", i)
		siblings = append(siblings, vpc(id, "name="+id, "resource=vpc.ec2/"+id))
		vpcs, tables = append(vpcs, vpc(id, inNamespaceOf(id))), append(tables, table(id, inNamespaceOf(id)))
	}
	for _, tc := range []struct {
		reason, kind string
		onAWS        []tagging.Resource
		want         string
		arns         int
	}{
		{"all that an owner has are kept", "vpc.ec2", append(slices.Clip(siblings), vpc("vpc-ours", "name=old")), "vpc-ours by owner", 1},
		{"only a few are kept", "vpc.ec2", vpcs, "new", maxNamesakes},
		{"one with no namespace is ours", "vpc.ec2", append(slices.Clip(vpcs), vpc("vpc-ours", "owner=")), "vpc-ours by name", 1},
		{
			"so is another XR's of our namespace", "vpc.ec2",
			append(slices.Clip(vpcs), vpc("vpc-ours", "owner=xnetwork.example.org:team-a/old")), "vpc-ours by name", 1,
		},
		{
			"the provider would take another namespace's by its id", "table.dynamodb",
			append(slices.Clip(tables), table("main", inNamespaceOf("team-b"), "external-name=")), "refused", maxNamesakes + 1,
		},
	} {
		if d := decideOn(newState(lost(tc.kind, "vpc", "main")), tc.onAWS...)[0]; summary(d) != tc.want ||
			len(d.ARNs) != tc.arns {
			t.Errorf("%s: got %s, resting on %d ARNs", tc.reason, summary(d), len(d.ARNs))
		}
	}
}
