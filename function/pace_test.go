package function

import (
	"fmt"
	"maps"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/aws/fake"
)

func TestAZoneGetsItsRecordsTenAtATime(t *testing.T) {
	xr := manifest{APIVersion: "example.org/v1", Kind: "XShop", Metadata: metadata{Name: "shop"}}
	zone := manifest{APIVersion: "route53.aws.upbound.io/v1beta1", Kind: "Zone", Metadata: metadata{Name: "main"}}
	desired, observed := map[string]manifest{"zone": zone}, map[string]manifest{}
	for i := range 25 {
		key, link := fmt.Sprint("link-", i), manifest{APIVersion: "ec2.aws.upbound.io/v1beta1", Kind: "RouteTableAssociation"}
		desired[key] = link
		link.setExternalName(fmt.Sprint("rtbassoc-", i))
		link.Status.AtProvider.Region = "eu-west-1"
		observed[key] = link
	}
	zone.setExternalName("Z1")
	onAWS := map[string]string{
		"crossplane-kind": "zone.route53.aws.upbound.io", "crossplane-name": "main", "crossplane-providerconfig": "default",
	}
	zone.Spec.ForProvider.Tags, zone.Status.AtProvider.Tags = maps.Clone(onAWS), onAWS
	f := newUnlimitedFunction(fake.New(fake.Fixture{}))

	// The zone's own four tags and 25 records take three updates. The first of each is slow to sync.
	for turn, want := range []int{10, 10, 10, 10, 9, 9, 0} {
		observed["zone"] = zone
		rsp := run(f, newRequest(map[string]string{"scope": "prod"}, xr, desired, observed))
		tags, added := desiredOf(rsp)["zone"].Spec.ForProvider.Tags, 0
		for key, value := range tags {
			if onAWS[key] != value {
				added++
			}
		}
		recoverable := rsp.GetConditions()[0].GetStatus() == fnv1.Status_STATUS_CONDITION_TRUE
		if added != want || recoverable != (want == 0) {
			t.Fatalf("reconcile %d adds %d tags, want %d; Recoverable is %t", turn, added, want, recoverable)
		}
		maps.Copy(zone.Spec.ForProvider.Tags, tags)
		if turn%2 == 1 {
			maps.Copy(onAWS, tags)
		}
	}
}
