package provider

import (
	"maps"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// An MR is a cluster-scoped managed resource of any kind.
type MR struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec   Spec   `json:"spec"`
	Status Status `json:"status,omitzero"`
}

// Spec is an MR's spec.
type Spec struct {
	xpv2.ClusterManagedResourceSpec `json:",inline"`

	ForProvider Parameters `json:"forProvider"`
}

// Parameters are an MR's spec.forProvider.
type Parameters struct {
	Region string            `json:"region,omitempty"`
	Tags   map[string]string `json:"tags,omitempty"`
	// Arguments are all of Terraform's others, in JSON.
	Arguments string `json:"arguments,omitempty"`
}

// Status is an MR's status.
type Status struct {
	xpv2.ManagedResourceStatus `json:",inline"`

	AtProvider Observation `json:"atProvider,omitzero"`
}

// An Observation is what the provider last read on AWS.
type Observation struct {
	Parameters `json:",inline"`

	ID  string `json:"id,omitempty"`
	ARN string `json:"arn,omitempty"`
}

// DeepCopyObject makes it a Kubernetes object.
func (mr *MR) DeepCopyObject() runtime.Object {
	c := *mr
	mr.DeepCopyInto(&c.ObjectMeta)
	mr.Spec.DeepCopyInto(&c.Spec.ClusterManagedResourceSpec)
	mr.Status.DeepCopyInto(&c.Status.ManagedResourceStatus)
	c.Spec.ForProvider.Tags = maps.Clone(mr.Spec.ForProvider.Tags)
	c.Status.AtProvider.Tags = maps.Clone(mr.Status.AtProvider.Tags)
	return &c
}

// managed has the accessors that crossplane-runtime and upjet want, which a real provider generates.
type managed struct {
	MR `json:",inline"`
}

func (m *managed) DeepCopyObject() runtime.Object { return &managed{*m.MR.DeepCopyObject().(*MR)} }

func (m *managed) GetCondition(t xpv2.ConditionType) xpv2.Condition { return m.Status.GetCondition(t) }
func (m *managed) SetConditions(c ...xpv2.Condition)                { m.Status.SetConditions(c...) }
func (m *managed) GetManagementPolicies() xpv2.ManagementPolicies   { return m.Spec.ManagementPolicies }
func (m *managed) SetManagementPolicies(p xpv2.ManagementPolicies)  { m.Spec.ManagementPolicies = p }
func (m *managed) GetProviderConfigReference() *xpv2.Reference      { return m.Spec.ProviderConfigReference }
func (m *managed) SetProviderConfigReference(r *xpv2.Reference)     { m.Spec.ProviderConfigReference = r }

// No MR here has a connection secret.
func (m *managed) GetWriteConnectionSecretToReference() *xpv2.SecretReference { return nil }
func (m *managed) SetWriteConnectionSecretToReference(*xpv2.SecretReference)  {}

func (m *managed) GetID() string                                  { return m.Status.AtProvider.ID }
func (m *managed) GetTerraformResourceType() string               { return m.Kind }
func (m *managed) GetTerraformSchemaVersion() int                 { return 0 }
func (m *managed) GetConnectionDetailsMapping() map[string]string { return nil }

// LateInitialize has no field to fill in. upjet saves the external name by itself, as a late initialization.
func (m *managed) LateInitialize([]byte) (bool, error) { return false, nil }

// fields is upjet's form of a spec or a status.
type fields = map[string]any

var (
	toFields   = runtime.DefaultUnstructuredConverter.ToUnstructured
	fromFields = runtime.DefaultUnstructuredConverter.FromUnstructured
)

func (m *managed) GetInitParameters() (fields, error)       { return fields{}, nil }
func (m *managed) GetMergedParameters(bool) (fields, error) { return m.GetParameters() }

func (m *managed) GetParameters() (fields, error)  { return toFields(&m.Spec.ForProvider) }
func (m *managed) GetObservation() (fields, error) { return toFields(&m.Status.AtProvider) }
func (m *managed) SetParameters(f fields) error    { return fromFields(f, &m.Spec.ForProvider) }
func (m *managed) SetObservation(f fields) error   { return fromFields(f, &m.Status.AtProvider) }
