package composite

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"

	"function-aws-importer/hack/test/conformance/provider"
)

// apply is Crossplane's server-side apply, with the CRD's defaults.
func (x *XR) apply(ctx context.Context, part Part, desired *provider.MR) error {
	if x.Controllers[part.Key] == nil {
		x.Controllers[part.Key] = provider.NewController(part.Kind, x.newMR(part.Key, desired))
		x.applied[part.Key] = &provider.MR{}
	}
	mr, err := x.Controllers[part.Key].Get(ctx)
	if err != nil {
		return err
	}
	earlier := x.applied[part.Key]
	x.applied[part.Key] = desired

	mr.Annotations = merge(mr.Annotations, earlier.Annotations, desired.Annotations)
	stored, sentBefore, sent := mr.Spec.ForProvider, earlier.Spec.ForProvider, desired.Spec.ForProvider
	mr.Spec = desired.Spec
	mr.Spec.ForProvider = merge(stored, sentBefore, sent).WithTags(merge(stored.Tags(), sentBefore.Tags(), sent.Tags()))
	delete(mr.Spec.InitProvider, part.Withheld)
	mr.Spec.ProviderConfigReference = &xpv2.Reference{Name: "default"}
	if mr.Spec.ManagementPolicies == nil {
		mr.Spec.ManagementPolicies = xpv2.ManagementPolicies{xpv2.ManagementActionAll}
	}
	return x.Controllers[part.Key].Update(ctx, mr)
}

// merge keeps what others have set, and removes what Crossplane sent before and no longer does.
func merge[M ~map[string]V, V any](stored, sentBefore, sent M) M {
	merged := M{}
	for key, value := range stored {
		if _, wasSent := sentBefore[key]; !wasSent {
			merged[key] = value
		}
	}
	maps.Copy(merged, sent)
	return merged
}

func (x *XR) newMR(key string, desired *provider.MR) *provider.MR {
	xr := x.object()
	mr := &provider.MR{TypeMeta: desired.TypeMeta, ObjectMeta: metav1.ObjectMeta{
		Name: desired.Name, UID: uuid.NewUUID(), CreationTimestamp: metav1.Now(),
		Labels:          map[string]string{"crossplane.io/composite": x.Name},
		Annotations:     map[string]string{"crossplane.io/composition-resource-name": key},
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(xr, xr.GroupVersionKind())},
	}}
	if mr.Name == "" {
		// Crossplane makes the suffix from the XR's UID, so it is another one after a rebuild.
		suffix := sha256.Sum256([]byte(string(x.uid) + key))
		mr.GenerateName = x.Name + "-"
		mr.Name = fmt.Sprintf("%s%x", mr.GenerateName, suffix[:6])
	}
	return mr
}
