// Package v1beta1 holds the step's Input, and reads and checks it.
// +groupName=aws-importer.fn.wellhub.cloud
// +versionName=v1beta1
package v1beta1

import (
	"cmp"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Input configures the step. Every field is optional.
// +kubebuilder:object:root=true
// +kubebuilder:storageversion
// +kubebuilder:resource:categories=crossplane
type Input struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Settings `json:",inline"`

	// TagFilters are ANDed with every lookup.
	// +kubebuilder:validation:MaxItems=48
	TagFilters []TagFilter `json:"tagFilters,omitempty"`

	// EquivalentEmptyExternalNames lists placeholders that count as no
	// external name, by Kind.group in any letter case.
	EquivalentEmptyExternalNames map[string][]string `json:"equivalentEmptyExternalNames,omitempty"`

	// OwnerPath is a field of the XR to use as the owner's name.
	OwnerPath string `json:"ownerPath,omitempty"`

	// MigrateFrom lets a namespaced resource match its cluster-scoped kind.
	MigrateFrom *MigrateFrom `json:"migrateFrom,omitempty"`

	// Accounts says where to look for the resources of each ProviderConfig.
	Accounts []Account `json:"accounts,omitempty"`
}

// Settings are the fields whose default a flag sets for the whole control plane.
type Settings struct {
	// Scope is this control plane's name. It stays the same when the cluster is rebuilt.
	Scope string `json:"scope,omitempty"`

	// OnNotFound is Create, or Fail for a restore in which nothing may be created.
	// +kubebuilder:validation:Enum=Create;Fail
	OnNotFound Action `json:"onNotFound,omitempty"`

	// OnMissingTag is Fail, or UseARN to take the external name from the ARN.
	// +kubebuilder:validation:Enum=Fail;UseARN
	OnMissingTag Action `json:"onMissingTag,omitempty"`

	// OnUnscoped decides about a match that has an owner and no scope.
	// +kubebuilder:validation:Enum=Fail;Import;Ignore
	OnUnscoped Action `json:"onUnscoped,omitempty"`

	// OnImport is Observe to hold an imported MR until it is known to change nothing, or Manage to let the provider act at once.
	// +kubebuilder:validation:Enum=Observe;Manage
	OnImport Action `json:"onImport,omitempty"`

	// LookupRole is the name of a role to assume in each ProviderConfig's account.
	LookupRole string `json:"lookupRole,omitempty"`

	// Carrier is None, or SSMParameter to compose a Parameter for records that no sibling can carry.
	// +kubebuilder:validation:Enum=None;SSMParameter
	Carrier Carrier `json:"carrier,omitempty"`

	// FormerScope is a stopped control plane's name, whose resources this one takes over.
	FormerScope string `json:"formerScope,omitempty"`

	// OtherScopes are the live control planes that share an AWS account with this one. A * stands for any text.
	// +kubebuilder:validation:MaxItems=100
	OtherScopes []string `json:"otherScopes,omitempty"`

	// AllowOverrides lets the XR's import and formerly annotations count, and create overrule onNotFound and adopt.
	AllowOverrides *bool `json:"allowOverrides,omitempty"`

	// Regions are searched for records whose carriers are not desired yet.
	// +kubebuilder:validation:MaxItems=20
	Regions []string `json:"regions,omitempty"`
}

// A Carrier is what the function may compose to hold records.
type Carrier string

// The carriers.
const (
	NoCarrier    Carrier = "None"
	SSMParameter Carrier = "SSMParameter"
)

// An Action is what to do in a doubtful case.
type Action string

// The actions.
const (
	Create  Action = "Create"
	Fail    Action = "Fail"
	UseARN  Action = "UseARN"
	Import  Action = "Import"
	Ignore  Action = "Ignore"
	Observe Action = "Observe"
	Manage  Action = "Manage"
)

// A TagFilter is a tag that every match must carry.
type TagFilter struct {
	// Key of the tag.
	Key string `json:"key"`

	// Strategy names the field that gives the value. It may be left out if only one is set.
	// +kubebuilder:validation:Enum=value;valuePath
	Strategy string `json:"strategy,omitempty"`

	// Value of the tag.
	Value string `json:"value,omitempty"`

	// ValuePath is a field of the observed XR that holds the value.
	ValuePath string `json:"valuePath,omitempty"`
}

// MigrateFrom describes the Crossplane v1 resources that this composition takes over.
type MigrateFrom struct {
	// CompositeKind is the Kind.group of the XR that the claim had.
	CompositeKind string `json:"compositeKind,omitempty"`

	// ParentKind is the Kind.group that a nested XR's parent had.
	ParentKind string `json:"parentKind,omitempty"`
}

// An Account is the way to the AWS account of one ProviderConfig.
type Account struct {
	// ProviderConfig is the name in the resources' providerConfigRef.
	ProviderConfig string `json:"providerConfig"`

	// Credentials names a step credential to start from.
	Credentials string `json:"credentials,omitempty"`

	// AssumeRoleChain lists roles to assume, in order.
	// +kubebuilder:validation:MaxItems=5
	AssumeRoleChain []Role `json:"assumeRoleChain,omitempty"`
}

// A Role to assume.
type Role struct {
	// RoleARN is the role's ARN.
	RoleARN string `json:"roleARN"`

	// ExternalID is the id that the role's trust policy asks for.
	ExternalID string `json:"externalID,omitempty"`
}

// fillIn gives each setting that the Input left out the flag's value, or else the built-in one.
func (s *Settings) fillIn(flags Settings) {
	s.Scope = cmp.Or(s.Scope, flags.Scope)
	s.OnNotFound = cmp.Or(s.OnNotFound, flags.OnNotFound, Create)
	s.OnMissingTag = cmp.Or(s.OnMissingTag, flags.OnMissingTag, Fail)
	s.OnUnscoped = cmp.Or(s.OnUnscoped, flags.OnUnscoped, Fail)
	s.OnImport = cmp.Or(s.OnImport, flags.OnImport, Observe)
	s.LookupRole = cmp.Or(s.LookupRole, flags.LookupRole)
	s.Carrier = cmp.Or(s.Carrier, flags.Carrier, NoCarrier)
	s.FormerScope = cmp.Or(s.FormerScope, flags.FormerScope)
	s.AllowOverrides = cmp.Or(s.AllowOverrides, flags.AllowOverrides)
	if len(s.Regions) == 0 {
		s.Regions = flags.Regions
	}
	if len(s.OtherScopes) == 0 {
		s.OtherScopes = flags.OtherScopes
	}
}

// IsOtherScope reports whether otherScopes names the scope.
func (s Settings) IsOtherScope(scope string) bool {
	// To path.Match, a * stands for no slash. No scope has a NUL, or any other character that is special there.
	plain := strings.NewReplacer("/", "\x00").Replace
	return slices.ContainsFunc(s.OtherScopes, func(pattern string) bool {
		matches, _ := path.Match(plain(pattern), plain(scope))
		return matches
	})
}

// OverridesAllowed is false unless the Input or a flag says so.
func (s Settings) OverridesAllowed() bool { return s.AllowOverrides != nil && *s.AllowOverrides }
