package function

import (
	"maps"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"
	"google.golang.org/protobuf/types/known/structpb"
	"pgregory.net/rapid"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

var anyKind = rapid.SampledFrom([]manifest{
	{APIVersion: "ec2.aws.upbound.io/v1beta1", Kind: "VPC"},
	{APIVersion: "ec2.aws.m.upbound.io/v1beta1", Kind: "SecurityGroupIngressRule"},
	{APIVersion: "ec2.aws.upbound.io/v1beta1", Kind: "RouteTableAssociation"},
	{APIVersion: "ec2.aws.upbound.io/v1beta1", Kind: "Novelty"},
	{APIVersion: "iam.aws.upbound.io/v1beta1", Kind: "Role"},
	{APIVersion: "s3.aws.upbound.io/v1beta1", Kind: "Object"},
	{APIVersion: "compute.gcp.upbound.io/v1beta1", Kind: "Network"},
})

func drawMR(t *rapid.T, m manifest) manifest {
	m.Metadata.Name = rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "name")
	if rapid.Bool().Draw(t, "annotated") {
		m.setExternalName(
			rapid.OneOf(rapid.SampledFrom([]string{"", "sgr-stub", "id-1"}), rapid.String()).Draw(t, "external name"),
		)
	}
	m.Spec.ForProvider = providerFields{
		Region: "eu-west-1",
		Tags: rapid.MapOfN(rapid.SampledFrom([]string{"team", "env", stored.TagOwner, stored.TagExternalName, stored.RecordPrefix + "x"}), rapid.StringN(1, 5, 20), 0, 4).
			Draw(t, "tags"),
	}
	return m
}

func drawRequest(t *rapid.T) *fnv1.RunFunctionRequest {
	desired, observed := map[string]manifest{}, map[string]manifest{}
	for _, key := range rapid.SliceOfNDistinct(rapid.StringN(1, 300, 900), 1, 6, rapid.ID).Draw(t, "keys") {
		kind := anyKind.Draw(t, "kind")
		desired[key] = drawMR(t, kind)
		if rapid.Bool().Draw(t, "exists") {
			m := drawMR(t, kind)
			m.Metadata.ResourceVersion = "7"
			observed[key] = m
		}
	}
	xr := manifest{APIVersion: "example.org/v1", Kind: "XThing", Metadata: metadata{Name: "shop"}}
	return newRequest(map[string]string{"scope": rapid.SampledFrom([]string{"", "prod"}).Draw(t, "scope")}, xr, desired, observed)
}

func awsWithMatches() *fake.AWS {
	match := func(id, name string) fake.Resource {
		return fake.Resource{
			ARN:  "arn:aws:ec2:eu-west-1:111122223333:vpc/" + id,
			Tags: map[string]string{stored.TagName: name, stored.TagKind: "vpc.ec2.aws.upbound.io", stored.TagExternalName: id},
		}
	}
	return fake.New(fake.Fixture{Resources: []fake.Resource{match("vpc-1", "a"), match("vpc-2", "b"), match("vpc-3", "b")}})
}

func isReal(m manifest) bool {
	kind := catalog.Lookup(m.APIVersion, m.Kind)
	return m.externalName() != "" && (kind == nil || !kind.IsPlaceholder(m.externalName()))
}

func TestARealAnnotationNeverChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		req := drawRequest(t)
		for key, after := range desiredOf(run(newUnlimitedFunction(awsWithMatches()), req)) {
			before := *convert[manifest](req.GetDesired().GetResources()[key].GetResource())
			if existing := req.GetObserved().GetResources()[key]; !isReal(before) && existing != nil &&
				strings.Contains(before.APIVersion, ".aws.") {
				before = *convert[manifest](existing.GetResource())
			}
			if isReal(before) && after.externalName() != before.externalName() {
				t.Fatalf("%q: %q became %q", key, before.externalName(), after.externalName())
			}
		}
	})
}

func TestNothingElseChangesAndNothingIsDropped(t *testing.T) {
	strip := func(state *fnv1.State) *fnv1.State {
		state = proto.CloneOf(state)
		for _, r := range state.GetResources() {
			if o := object.Of(r.GetResource()); catalog.Lookup(o.Text("apiVersion"), o.Text("kind")) != nil {
				delete(o.Ensure("metadata", "annotations"), stored.AnnotationExternalName)
				delete(o.At("metadata"), "resourceVersion")
				if annotations := o.At("metadata", "annotations"); annotations[stored.AnnotationHeld] != nil {
					delete(annotations, stored.AnnotationHeld)
					delete(o.At("spec"), "managementPolicies")
					r.Ready = fnv1.Ready_READY_UNSPECIFIED
				}
				if annotations := o.At("metadata", "annotations"); annotations[stored.AnnotationNamed] != nil {
					delete(annotations, stored.AnnotationNamed)
					delete(o.At("metadata"), "name") // Had the Composition given one, it would be missed.
				}
				maps.DeleteFunc(
					o.Ensure("spec", "forProvider", "tags"),
					func(key string, _ *structpb.Value) bool { return stored.IsOwn(key) },
				)
			}
		}
		return state
	}
	rapid.Check(t, func(t *rapid.T) {
		req := drawRequest(t)
		rsp := run(newUnlimitedFunction(awsWithMatches()), req)
		if diff := cmp.Diff(strip(req.GetDesired()), strip(rsp.GetDesired()), protocmp.Transform()); diff != "" {
			t.Fatalf("(-before +after):\n%s", diff)
		}
	})
}

func TestEveryTagIsOneThatAWSTakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for key, m := range desiredOf(run(newUnlimitedFunction(awsWithMatches()), drawRequest(t))) {
			kind := catalog.Lookup(m.APIVersion, m.Kind)
			if kind == nil || !kind.HasTags {
				continue
			}
			if n := len(m.Spec.ForProvider.Tags) + 3; n > kind.TagLimit {
				t.Fatalf("%q has %d tags with the provider's", key, n)
			}
			for tag, value := range m.Spec.ForProvider.Tags {
				if stored.IsOwn(tag) &&
					(len(tag) > catalog.MaxTagKey || !catalog.IsPortableTagValue(tag) || !kind.AcceptsTagValue(value)) {
					t.Fatalf("%q has the tag %q=%q", key, tag, value)
				}
			}
		}
	})
}

func TestAFailedLookupNeverLetsAnMRBeCreated(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		req, aws := drawRequest(t), awsWithMatches()
		healthy := run(newUnlimitedFunction(aws), req)
		aws.SetFaults(fake.Fault{Error: "AccessDeniedException"})
		rsp := run(newUnlimitedFunction(aws), req)
		if fatalMessage(rsp) != "" {
			return
		}
		for key, m := range desiredOf(rsp) {
			kind := catalog.Lookup(m.APIVersion, m.Kind)
			if kind == nil || req.GetObserved().GetResources()[key] != nil {
				continue
			}
			if kind.Findable && !isReal(m) || m.externalName() != desiredOf(healthy)[key].externalName() {
				t.Fatalf("%q would be created as %q", key, m.externalName())
			}
		}
	})
}
