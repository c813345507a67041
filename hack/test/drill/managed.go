package main

import (
	"cmp"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// A managedResource is an MR of any kind, in the form that crossplane-runtime's reconciler and resolver take.
// A namespaced one has no deletionPolicy, and the default leaves the choice to its management policies.
type managedResource struct{ unstructured.Unstructured }

//nolint:staticcheck // The cluster-scoped kinds are of this older type.
var _ resource.LegacyManaged = &managedResource{}

func asManaged(o *object) *managedResource { return &managedResource{*o} }

func (m *managedResource) kind() kind {
	isOwn := func(k kind) bool { return k.apiVersion() == m.GetAPIVersion() && k.name == m.GetKind() }
	return managedKinds[slices.IndexFunc(managedKinds, isOwn)]
}

// valueAt is the zero value if the MR has no such field.
func valueAt[T any](m *managedResource, path string) (value T) {
	_ = fieldpath.Pave(m.Object).GetValueInto(path, &value)
	return value
}

func setValue[T any](m *managedResource, path string, value T) {
	check(fieldpath.Pave(m.Object).SetValue(path, value))
}

func (m *managedResource) GetUnstructured() *object { return &m.Unstructured }

func (m *managedResource) DeepCopyObject() runtime.Object { return asManaged(m.DeepCopy()) }

func (m *managedResource) GetCondition(of xpv2.ConditionType) xpv2.Condition {
	status := xpv2.ConditionedStatus{Conditions: valueAt[[]xpv2.Condition](m, "status.conditions")}
	return status.GetCondition(of)
}

func (m *managedResource) SetConditions(conditions ...xpv2.Condition) {
	status := xpv2.ConditionedStatus{Conditions: valueAt[[]xpv2.Condition](m, "status.conditions")}
	status.SetConditions(conditions...)
	setValue(m, "status.conditions", status.Conditions)
}

func (m *managedResource) GetManagementPolicies() xpv2.ManagementPolicies {
	return valueAt[xpv2.ManagementPolicies](m, "spec.managementPolicies")
}

func (m *managedResource) SetManagementPolicies(policies xpv2.ManagementPolicies) {
	setValue(m, "spec.managementPolicies", policies)
}

func (m *managedResource) GetDeletionPolicy() xpv2.DeletionPolicy {
	return cmp.Or(valueAt[xpv2.DeletionPolicy](m, "spec.deletionPolicy"), xpv2.DeletionDelete)
}

func (m *managedResource) SetDeletionPolicy(policy xpv2.DeletionPolicy) {
	setValue(m, "spec.deletionPolicy", policy)
}

func (m *managedResource) GetProviderConfigReference() *xpv2.Reference {
	return &xpv2.Reference{Name: cmp.Or(valueAt[string](m, "spec.providerConfigRef.name"), "default")}
}

func (m *managedResource) SetProviderConfigReference(config *xpv2.Reference) {
	setValue(m, "spec.providerConfigRef", config)
}

func (m *managedResource) GetWriteConnectionSecretToReference() *xpv2.SecretReference {
	return valueAt[*xpv2.SecretReference](m, "spec.writeConnectionSecretToRef")
}

func (m *managedResource) SetWriteConnectionSecretToReference(secret *xpv2.SecretReference) {
	setValue(m, "spec.writeConnectionSecretToRef", secret)
}

// allows reports whether its management policies have the action.
func (m *managedResource) allows(action xpv2.ManagementAction) bool {
	policies := m.GetManagementPolicies()
	return slices.Contains(policies, action) || slices.Contains(policies, xpv2.ManagementActionAll)
}

// A managedList is the candidates of a selector.
type managedList struct {
	unstructured.UnstructuredList
	of kind
}

func (l *managedList) GetItems() (items []resource.Managed) {
	for i := range l.Items {
		items = append(items, asManaged(&l.Items[i]))
	}
	return items
}
