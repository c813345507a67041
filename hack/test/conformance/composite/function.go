package composite

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"function-aws-importer/hack/test/conformance/provider"
	"function-aws-importer/hack/test/pipeline"
)

// ErrRefused is in the error of a reconcile that the function ended with a fatal result.
var ErrRefused = errors.New("refused")

type input struct {
	metav1.TypeMeta `json:",inline"`

	Scope       string   `json:"scope,omitempty"`
	OtherScopes []string `json:"otherScopes,omitempty"`
	OnNotFound  string   `json:"onNotFound,omitempty"`
}

// runStep passes the desired MRs through the function.
func (x *XR) runStep(ctx context.Context, observed, desired map[string]*provider.MR) (map[string]*provider.MR, error) {
	req, err := x.request(observed, desired)
	if err != nil {
		return nil, err
	}
	rsp, err := pipeline.Step{Call: pipeline.Over(ctx, x.Function), Fetch: nothing}.Run(req)
	if err != nil {
		return nil, err
	}
	for _, condition := range rsp.GetConditions() {
		if condition.GetType() == "Recoverable" {
			x.Recoverable = condition
		}
	}
	if fatal := pipeline.FatalResult(rsp); fatal != nil {
		return nil, fmt.Errorf("%w: %s", ErrRefused, fatal.GetMessage())
	}
	x.Results = append(x.Results, rsp.GetResults()...)
	patched := map[string]*provider.MR{}
	for key, resource := range rsp.GetDesired().GetResources() {
		text, err := resource.GetResource().MarshalJSON()
		if err != nil {
			return nil, err
		}
		patched[key] = &provider.MR{}
		if err := yaml.UnmarshalStrict(text, patched[key]); err != nil {
			return nil, err
		}
	}
	return patched, wantUnharmed(desired, patched)
}

// nothing answers every requirement, since the cluster holds only this XR.
func nothing(*fnv1.ResourceSelector) []*fnv1.Resource { return nil }

func (x *XR) request(observed, desired map[string]*provider.MR) (*fnv1.RunFunctionRequest, error) {
	stepInput, inputErr := toStruct(&input{
		TypeMeta: metav1.TypeMeta{APIVersion: "aws-importer.fn.wellhub.cloud/v1beta1", Kind: "Input"},
		Scope:    x.Scope, OtherScopes: x.OtherScopes, OnNotFound: x.OnNotFound,
	})
	xr, xrErr := toStruct(x.object())
	observedResources, observedErr := toResources(observed)
	desiredResources, desiredErr := toResources(desired)
	return &fnv1.RunFunctionRequest{
		Meta: &fnv1.RequestMeta{Capabilities: []fnv1.Capability{
			fnv1.Capability_CAPABILITY_CAPABILITIES,
			fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES,
			fnv1.Capability_CAPABILITY_CONDITIONS,
		}},
		Input:    stepInput,
		Observed: &fnv1.State{Composite: &fnv1.Resource{Resource: xr}, Resources: observedResources},
		Desired:  &fnv1.State{Resources: desiredResources},
	}, errors.Join(inputErr, xrErr, observedErr, desiredErr)
}

func toResources(mrs map[string]*provider.MR) (map[string]*fnv1.Resource, error) {
	resources := map[string]*fnv1.Resource{}
	for key, mr := range mrs {
		manifest, err := toStruct(mr)
		if err != nil {
			return nil, err
		}
		resources[key] = &fnv1.Resource{Resource: manifest}
	}
	return resources, nil
}

func toStruct[T *input | *provider.MR | *metav1.PartialObjectMetadata](object T) (*structpb.Struct, error) {
	text, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	manifest := &structpb.Struct{}
	return manifest, manifest.UnmarshalJSON(text)
}
