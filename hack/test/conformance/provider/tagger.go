package provider

import (
	"context"
	"maps"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/upjet/v2/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
)

// A tagger runs upjet's, which decodes its three tags over the MR. That adds them to the typed map of a real MR,
// but replaces the untyped one here. So the spec's other tags are put back before the MR is stored.
type tagger struct{ kube client.WithWatch }

func (t tagger) Initialize(ctx context.Context, mr resource.Managed) error {
	spec := &mr.(*managed).Spec
	tags := spec.ForProvider.Tags()
	updateWithAll := func(ctx context.Context, c client.WithWatch, o client.Object, options ...client.UpdateOption) error {
		maps.Copy(tags, spec.ForProvider.Tags())
		spec.ForProvider = spec.ForProvider.WithTags(tags)
		return c.Update(ctx, o, options...)
	}
	return config.NewTagger(interceptor.NewClient(t.kube, interceptor.Funcs{Update: updateWithAll}), "tags").Initialize(ctx, mr)
}
