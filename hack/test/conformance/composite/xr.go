// Package composite stands in for Crossplane: it composes one XR's MRs, through the function, and has them reconciled.
package composite

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/uuid"

	"function-aws-importer/hack/test/conformance/provider"
	"function-aws-importer/hack/test/conformance/terraform"
)

// mostRounds is several times what the deepest Composition here takes.
const mostRounds = 30

// A Definition is what outlasts the cluster: an XR's name and its Composition.
type Definition struct {
	Name  string
	Parts []Part
	// Fixture resolves a reference to something that is not a part.
	Fixture func(name string) (terraform.Fields, error)
	// Function is nil for a Composition without the step.
	Function    fnv1.FunctionRunnerServiceClient
	Scope       string
	OtherScopes []string
	OnNotFound  string
}

// An XR is a Definition in one cluster.
type XR struct {
	Definition

	// Annotations are the XR's own, which a person has set in this cluster.
	Annotations map[string]string
	// Controllers and MRs are by key. MRs are as they were after the last step.
	Controllers map[string]*provider.Controller
	MRs         map[string]*provider.MR
	// Results are all that the function has given, and Recoverable is its last condition.
	Results     []*fnv1.Result
	Recoverable *fnv1.Condition

	uid     types.UID
	applied map[string]*provider.MR
}

// New applies the XR to an empty cluster. Doing that a second time is a rebuild.
func New(d Definition) *XR {
	return &XR{
		Definition: d, uid: uuid.NewUUID(),
		Controllers: map[string]*provider.Controller{},
		MRs:         map[string]*provider.MR{},
		applied:     map[string]*provider.MR{},
	}
}

func (x *XR) object() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: "example.org/v1", Kind: "XApp"},
		ObjectMeta: metav1.ObjectMeta{Name: x.Name, UID: x.uid, Annotations: x.Annotations},
	}
}

// Compose is one reconcile of Crossplane's.
func (x *XR) Compose(ctx context.Context) error {
	desired, err := x.render()
	if err == nil && x.Function != nil {
		desired, err = x.runStep(ctx, x.MRs, desired)
	}
	if err != nil {
		return err
	}
	for _, part := range x.Parts {
		if mr := desired[part.Key]; mr != nil {
			if err := x.apply(ctx, part, mr); err != nil {
				return err
			}
		}
	}
	return x.observe(ctx)
}

// Reconcile is one reconcile of the provider's, for each MR.
func (x *XR) Reconcile(ctx context.Context) error {
	for _, part := range x.Parts {
		if controller := x.Controllers[part.Key]; controller != nil {
			if err := controller.Reconcile(ctx); err != nil {
				return fmt.Errorf("the provider, for %s: %w", part.Key, err)
			}
		}
	}
	return x.observe(ctx)
}

// Round lets Crossplane and then the provider reconcile once.
func (x *XR) Round(ctx context.Context) error {
	if err := x.Compose(ctx); err != nil {
		return err
	}
	return x.Reconcile(ctx)
}

// Settle plays rounds until nothing changes. An update shows only in the round after it, so that takes two quiet ones.
func (x *XR) Settle(ctx context.Context) error {
	for round, quiet := 0, 0; round < mostRounds; round++ {
		before := x.MRs
		if err := x.Round(ctx); err != nil {
			return err
		}
		if quiet++; !areSame(before, x.MRs) {
			quiet = 0
		}
		if quiet == 2 {
			return nil
		}
	}
	return errors.New("the MRs keep changing")
}

func (x *XR) observe(ctx context.Context) error {
	mrs := map[string]*provider.MR{}
	for key, controller := range x.Controllers {
		mr, err := controller.Get(ctx)
		if err != nil {
			return err
		}
		mrs[key] = mr
	}
	x.MRs = mrs
	return nil
}

func areSame(before, after map[string]*provider.MR) bool {
	for key, is := range after {
		was := before[key]
		if was == nil || !reflect.DeepEqual(was.Annotations, is.Annotations) ||
			!reflect.DeepEqual(was.Spec, is.Spec) || !reflect.DeepEqual(was.Status.AtProvider, is.Status.AtProvider) {
			return false
		}
	}
	return true
}
