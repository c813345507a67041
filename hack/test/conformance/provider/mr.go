package provider

import (
	"encoding/json"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"function-aws-importer/hack/test/conformance/terraform"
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

	ForProvider  terraform.Fields `json:"forProvider"`
	InitProvider terraform.Fields `json:"initProvider,omitempty"`
}

// Status is an MR's status.
type Status struct {
	xpv2.ManagedResourceStatus `json:",inline"`

	AtProvider terraform.Fields `json:"atProvider,omitempty"`
}

// IsHeld reports whether the function is holding the MR. The annotation is stored data, so it is spelled out here.
func (mr *MR) IsHeld() bool { return mr.Annotations["aws-importer.fn.wellhub.cloud/held"] != "" }

// DeepCopyObject makes it a Kubernetes object.
func (mr *MR) DeepCopyObject() runtime.Object {
	c := *mr
	mr.DeepCopyInto(&c.ObjectMeta)
	mr.Spec.DeepCopyInto(&c.Spec.ClusterManagedResourceSpec)
	mr.Status.DeepCopyInto(&c.Status.ManagedResourceStatus)
	c.Spec.ForProvider, c.Spec.InitProvider = mr.Spec.ForProvider.Clone(), mr.Spec.InitProvider.Clone()
	c.Status.AtProvider = mr.Status.AtProvider.Clone()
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

func (m *managed) GetID() string                                  { return m.Status.AtProvider.ID() }
func (m *managed) GetTerraformResourceType() string               { return m.Kind }
func (m *managed) GetTerraformSchemaVersion() int                 { return 0 }
func (m *managed) GetConnectionDetailsMapping() map[string]string { return nil }

// LateInitialize gives the spec the live values that it lacks.
func (m *managed) LateInitialize(state []byte) (bool, error) {
	var texts map[string]string
	if err := json.Unmarshal(state, &texts); err != nil {
		return false, err
	}
	learnable, err := decode(texts[fieldLearnable])
	before := len(m.Spec.ForProvider)
	m.Spec.ForProvider = learnable.With(m.Spec.ForProvider)
	return len(m.Spec.ForProvider) > before, err
}

// attributes are upjet's form of a spec or a status. See the forwarder for what they hold.
type attributes = map[string]any

// GetInitParameters is empty, since it is the forwarder that sets initProvider's differences aside.
func (m *managed) GetInitParameters() (attributes, error)       { return attributes{}, nil }
func (m *managed) GetMergedParameters(bool) (attributes, error) { return m.GetParameters() }

func (m *managed) GetParameters() (attributes, error) {
	return attributes{fieldForProvider: encode(m.Spec.ForProvider), fieldInitProvider: encode(m.Spec.InitProvider)}, nil
}

func (m *managed) SetParameters(a attributes) (err error) {
	m.Spec.ForProvider, err = decode(terraform.Fields(a).Text(fieldForProvider))
	return err
}

// GetObservation is what upjet starts from after a restart. If it is empty, as after an import, upjet starts from the spec.
func (m *managed) GetObservation() (attributes, error) {
	if len(m.Status.AtProvider) == 0 {
		return attributes{}, nil
	}
	return attributes{fieldForProvider: encode(m.Status.AtProvider)}, nil
}

func (m *managed) SetObservation(a attributes) (err error) {
	m.Status.AtProvider, err = decode(terraform.Fields(a).Text(fieldAtProvider))
	return err
}
