package main

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// initializers run at the start of each reconcile, before the references are resolved.
func (p *provider) initializers(k kind) (all []managed.Initializer) {
	if k.idPrefix == "" {
		all = append(all, managed.NewNameAsExternalName(p.client))
	}
	if !k.untagged {
		all = append(all, managed.InitializerFn(p.addTags))
	}
	if k == database {
		all = append(all, managed.InitializerFn(p.generatePassword))
	}
	return all
}

// addTags is upjet's tagger, which spares only an MR that may do nothing but observe.
func (p *provider) addTags(ctx context.Context, mg resource.Managed) error {
	mr := mg.(*managedResource)
	given, tags := valueAt[map[string]string](mr, forProvider+"tags"), map[string]string{}
	maps.Copy(tags, given)
	maps.Copy(tags, resource.GetExternalTags(mr))
	if maps.Equal(tags, given) ||
		slices.Equal(mr.GetManagementPolicies(), xpv2.ManagementPolicies{xpv2.ManagementActionObserve}) {
		return nil
	}
	setValue(mr, forProvider+"tags", tags)
	return p.client.Update(ctx, mr)
}

// generatePassword makes a missing Secret, whatever the policies are. The MR owns it, so it goes with the MR.
func (p *provider) generatePassword(ctx context.Context, mg resource.Managed) error {
	mr := mg.(*managedResource)
	password, err := p.passwordOf(ctx, mr)
	if err != nil || password != "" || !valueAt[bool](mr, forProvider+"autoGeneratePassword") {
		return err
	}
	ref, owner := passwordRef(mr), meta.AsOwner(meta.TypedReferenceTo(mr, mr.GroupVersionKind()))
	return p.client.Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: ref.Name, OwnerReferences: []metav1.OwnerReference{owner}},
		StringData: map[string]string{ref.Key: rand.Text()},
	})
}

func passwordRef(mr *managedResource) *xpv2.SecretKeySelector {
	return valueAt[*xpv2.SecretKeySelector](mr, forProvider+"passwordSecretRef")
}

// passwordOf is empty if the MR names no Secret, or that is missing.
func (k *kube) passwordOf(ctx context.Context, mr *managedResource) (string, error) {
	ref, secret := passwordRef(mr), &corev1.Secret{}
	if ref == nil {
		return "", nil
	}
	err := k.client.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, secret)
	return string(secret.Data[ref.Key]), client.IgnoreNotFound(err)
}
