package provider

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
)

// A store is a fake API server for one MR. Each has its own, since a scheme takes one kind for a Go type.
type store struct {
	kube client.WithWatch
	gvk  schema.GroupVersionKind
	key  client.ObjectKey
}

func newStore(mr *MR) *store {
	gvk, object := mr.GroupVersionKind(), &managed{*mr}
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(gvk, &managed{})
	// A controller's cache fills in the kind, which the provider's tags are made from. The fake leaves it out.
	getWithKind := func(ctx context.Context, c client.WithWatch, key client.ObjectKey, o client.Object, _ ...client.GetOption) error {
		defer o.GetObjectKind().SetGroupVersionKind(gvk)
		return c.Get(ctx, key, o)
	}
	kube := fake.NewClientBuilder().WithScheme(scheme).WithObjects(object).WithStatusSubresource(object).
		WithInterceptorFuncs(interceptor.Funcs{Get: getWithKind}).Build()
	return &store{kube: kube, gvk: gvk, key: client.ObjectKeyFromObject(mr)}
}

// Get returns the stored MR.
func (s *store) Get(ctx context.Context) (*MR, error) {
	var object managed
	err := s.kube.Get(ctx, s.key, &object)
	return &object.MR, err
}

// Update stores an MR's metadata and spec.
func (s *store) Update(ctx context.Context, mr *MR) error { return s.kube.Update(ctx, &managed{*mr}) }
