package function

import (
	"encoding/json"
	"flag"
	"os"
	"testing"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state/stored"
)

// TestMain seeds the properties. -rapid.seed=0 picks a random seed.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	_ = flag.Set("rapid.checks", "300")
	os.Exit(m.Run())
}

const vpcARNPrefix = "arn:aws:ec2:eu-west-1:111122223333:vpc/"

// A manifest is an XR or an MR, for tests that build their requests.
type manifest struct {
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Metadata   metadata `json:"metadata,omitzero"`
	Spec       spec     `json:"spec,omitzero"`
	Status     struct {
		AtProvider providerFields `json:"atProvider,omitzero"`
	} `json:"status,omitzero"`
}

type metadata struct {
	Name            string            `json:"name,omitempty"`
	Namespace       string            `json:"namespace,omitempty"`
	GenerateName    string            `json:"generateName,omitempty"`
	UID             string            `json:"uid,omitempty"`
	ResourceVersion string            `json:"resourceVersion,omitempty"`
	Created         time.Time         `json:"creationTimestamp,omitzero"`
	Labels          map[string]string `json:"labels,omitempty"`
	Annotations     map[string]string `json:"annotations,omitempty"`
	OwnerReferences []reference       `json:"ownerReferences,omitempty"`
}

type reference struct {
	APIVersion string `json:"apiVersion,omitempty"`
	Kind       string `json:"kind,omitempty"`
	Name       string `json:"name"`
	Controller bool   `json:"controller,omitempty"`
}

type spec struct {
	ForProvider        providerFields `json:"forProvider,omitzero"`
	ManagementPolicies []string       `json:"managementPolicies,omitempty"`
	ResourceRefs       []reference    `json:"resourceRefs,omitempty"`
}

type providerFields struct {
	Region string            `json:"region,omitempty"`
	ARN    string            `json:"arn,omitempty"`
	Tags   map[string]string `json:"tags,omitempty"`
}

func (m manifest) externalName() string { return m.Metadata.Annotations[stored.AnnotationExternalName] }

func (m *manifest) setExternalName(name string) {
	m.Metadata.Annotations = map[string]string{stored.AnnotationExternalName: name}
}

func convert[To, From any](from From) *To {
	to := new(To)
	data, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(data, to)
	}
	if err != nil {
		panic(err)
	}
	return to
}

func newRequest(input map[string]string, xr manifest, desired, observed map[string]manifest) *fnv1.RunFunctionRequest {
	resources := func(manifests map[string]manifest) map[string]*fnv1.Resource {
		out := map[string]*fnv1.Resource{}
		for key, m := range manifests {
			out[key] = &fnv1.Resource{Resource: convert[structpb.Struct](m)}
		}
		return out
	}
	return &fnv1.RunFunctionRequest{
		Input:    convert[structpb.Struct](input),
		Observed: &fnv1.State{Composite: &fnv1.Resource{Resource: convert[structpb.Struct](xr)}, Resources: resources(observed)},
		Desired:  &fnv1.State{Resources: resources(desired)},
	}
}

func desiredOf(rsp *fnv1.RunFunctionResponse) map[string]manifest {
	desired := map[string]manifest{}
	for key, r := range rsp.GetDesired().GetResources() {
		desired[key] = *convert[manifest](r.GetResource())
	}
	return desired
}

func newUnlimitedFunction(aws *fake.AWS) *Function {
	return New(Options{Resolver: resolve.New(aws, 1e9, time.Minute, nil), Region: "eu-west-1"})
}
