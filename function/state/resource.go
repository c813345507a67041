package state

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// A Resource is one key of the composition: what is desired under it, and the MR that exists for it.
type Resource struct {
	// Key tells it from its siblings. Except in the audit, that is its CompositionKey.
	Key, CompositionKey string
	// ID is its crossplane-resource tag, and FormerID the one under its former-key, if that counts.
	ID, FormerID string
	Kind         *catalog.Kind
	// Observed is zero if the MR doesn't exist.
	Desired, Observed MR
	Manifests
	// WasHeldEarlier means that an earlier run of this step, in the same pipeline, has dealt with its hold.
	WasHeldEarlier bool

	// Name is the MR's metadata.name. It is empty until Crossplane has generated one.
	Name, Namespace string
	// Generated means that a rebuilt XR would give the MR another name.
	Generated bool
	// Each external name is empty unless it is real.
	DesiredExternalName, ObservedExternalName string
	// Pinned means that the Composition itself sets the external name.
	Pinned bool
	// DesiredTags and ObservedTags are the function's tags in each spec. An earlier
	// run of this step may have written the desired ones, but so may a tenant.
	DesiredTags, ObservedTags stored.Tags
	// TagsMatter means that a rebuild needs its tags from AWS, even if it knows its external name.
	TagsMatter bool
	Adoption   Adoption
	// Parent is the desired one, with the values that the provider has resolved.
	Parent Parent
	// Community is the community provider's MR that the key has now, if any.
	Community *CommunityMR
	// Partner is the key of the sibling that stands for the other end of the same AWS resource, if one is linked.
	Partner string
}

// Manifests are the large parts of a resource's two MRs. Neither the audit nor a rehearsal keeps them.
type Manifests struct {
	// DesiredSpec and ObservedSpec are each MR's whole spec.forProvider, and DesiredInit is the desired spec.initProvider.
	DesiredSpec, ObservedSpec, DesiredInit object.Object
	// Live is the observed status.atProvider.
	Live object.Object
	// Sync is read only for a held MR.
	Sync Sync
}

func (s *State) newResource(key string, want, have MR) *Resource {
	kind := want.Kind
	if have.Kind == nil || have.Kind.GroupKind != kind.GroupKind {
		have = MR{} // The key may have stood for another kind before.
	}
	r := &Resource{
		Key:                  key,
		CompositionKey:       key,
		Adoption:             s.readAdoption(want.Adopt, kind),
		ID:                   stored.ResourceID(kind, key),
		Kind:                 kind,
		Desired:              want,
		Observed:             have,
		Parent:               want.Parent.withResolved(have.Parent, s.XR.UID),
		Name:                 cmp.Or(have.Name, want.Name),
		DesiredExternalName:  s.RealName(kind, want.ExternalName),
		ObservedExternalName: s.RealName(kind, have.ExternalName),
		DesiredTags:          stored.Read(want.Tags.Texts()),
		ObservedTags:         stored.Read(have.Tags.Texts()),
	}
	r.Generated = want.Name == "" || have.HasGeneratedName || s.XR.IsVolatile(r.Name)
	if kind.Namespaced {
		r.Namespace = cmp.Or(s.XR.Namespace, have.Namespace, want.Namespace)
	}
	return r
}

// markWhoseTagsMatter marks the resources that may carry records, and those whose tags can't be written again.
// So are those whose tags could show that a pinned id is wrong, where that would be refused.
// With a scope, the records of a stage that isn't desired yet are promised to come back too.
func (s *State) markWhoseTagsMatter() {
	needsRecordsNow := slices.ContainsFunc(s.Resources, (*Resource).NeedsRecord)
	mayNeedRecordsLater := s.XR.Owner != "" && s.Input.Scope != ""
	for _, r := range s.Resources {
		r.TagsMatter = needsRecordsNow || r.Kind.CreateOnlyTags || mayNeedRecordsLater && r.CanCarry()
		r.TagsMatter = r.TagsMatter || s.Input.OnNotFound == v1beta1.Fail && r.PinsAnAssignedID() || s.PinsALabel(r)
	}
}

func byKey(a, b *Resource) int { return cmp.Compare(a.Key, b.Key) }

// IDs are the values of crossplane-resource that mean this resource, the current one first.
func (r *Resource) IDs() []string {
	if r.FormerID == "" {
		return []string{r.ID}
	}
	return []string{r.ID, r.FormerID}
}

// Exists reports whether the MR is in the cluster.
func (r *Resource) Exists() bool { return r.Observed.Kind != nil }

// MRNamed refers to the MR of that name in the resource's kind and namespace. With no name, it refers to all of them.
func (r *Resource) MRNamed(name string) object.Ref {
	return object.Ref{APIVersion: r.Desired.APIVersion, Kind: r.Desired.KindName, Namespace: r.Namespace, Name: name}
}

// Skipped reports whether the Composition tells the function to leave it alone.
func (r *Resource) Skipped() bool { return r.Desired.Skip }

// KnownExternalName is the one that it has without any import, or "".
func (r *Resource) KnownExternalName() string {
	return cmp.Or(r.ObservedExternalName, r.DesiredExternalName)
}

// Region is the spec's.
func (r *Resource) Region() string { return cmp.Or(r.Desired.Region, r.Observed.Region) }

const defaultProviderConfig = "default"

// ProviderConfig applies the defaults that the API server would.
func (r *Resource) ProviderConfig() object.Ref {
	return r.providerConfigFor(cmp.Or(r.Desired.ProviderConfigRef, r.Observed.ProviderConfigRef))
}

func (r *Resource) observedProviderConfig() object.Ref {
	return r.providerConfigFor(r.Observed.ProviderConfigRef)
}

func (r *Resource) providerConfigFor(given object.Ref) object.Ref {
	ref := object.Ref{
		APIVersion: "aws.m.upbound.io/v1beta1",
		Kind:       "ProviderConfig",
		Name:       cmp.Or(given.Name, defaultProviderConfig),
	}
	switch {
	case !r.Kind.Namespaced:
		ref.APIVersion = "aws.upbound.io/v1beta1"
	case given.Kind == ref.Kind:
		ref.Namespace = r.Namespace
	default:
		ref.Kind = "ClusterProviderConfig"
	}
	return ref
}

// Policies are the desired managementPolicies, or else the observed. A held MR will have no others than the desired.
func (r *Resource) Policies() Policies {
	if r.Desired.Policies != nil || r.Observed.Hold != nil {
		return r.Desired.Policies
	}
	return r.Observed.Policies
}

// TakesTags reports whether spec.forProvider.tags is known to be a map that the function may write.
func (r *Resource) TakesTags() bool {
	hasTags := r.Kind.HasTags
	if !r.Kind.Known || r.Kind.TagsAreNew {
		// Only the provider's own tags show that the installed CRD has the field.
		hasTags = r.Observed.Tags.Text(stored.TagKind) != ""
	}
	return hasTags && !r.Desired.TagsAreNoMap
}

// TagsSuffice reports whether its own tags can be relied on to find it. The two ends of a pair overwrite each other's.
func (r *Resource) TagsSuffice() bool {
	k := r.Kind
	return k.Findable && !k.TagsAreNew && !k.MayBeUnlisted && k.Pair == nil
}

// NeedsRecord reports whether a record on a sibling is to keep its external name.
func (r *Resource) NeedsRecord() bool {
	return !r.TagsSuffice() && r.Kind.Strategy != catalog.FromSpec && !r.Skipped()
}

// IsHarmlessToRepeat reports whether the provider may create it again, and that would make no duplicate.
func (r *Resource) IsHarmlessToRepeat() bool {
	return r.Kind.HarmlessToRepeat && r.Policies().Allow("Create")
}

// NamesItself reports whether its metadata.name is its id and stays the same, so that the provider
// finds it again unaided. The owner and records are not consulted then, so that a rename is respected.
func (r *Resource) NamesItself() bool {
	return r.Kind.Strategy == catalog.FromMetadataName && !r.Generated
}

// PinsAnAssignedID reports whether the Composition sets an external name of a kind that AWS assigns.
// That may be a real id, or a mere label, under which the provider would create the resource again.
func (r *Resource) PinsAnAssignedID() bool {
	return r.Pinned && r.Kind.Strategy == catalog.AssignedByAWS && !r.Kind.AnnotatedByName && r.Policies().Allow("Create")
}

// PinsALabel reports whether the Composition's external name can't be an id, and a scope lets the function tell whose the resource is.
func (s *State) PinsALabel(r *Resource) bool {
	return s.Input.Scope != "" && r.PinsAnAssignedID() && r.Kind.CannotBeID(r.DesiredExternalName)
}

// HasLostItsName reports whether the provider has created its resource, failed to save the id, and failed to create it again.
func (r *Resource) HasLostItsName() bool {
	isAssigned := r.Kind.Strategy == catalog.AssignedByAWS && !r.IsHarmlessToRepeat()
	return isAssigned && r.KnownExternalName() == "" && r.Observed.FailedAfterSuccess
}

// CanCarry reports whether records written to it would reach AWS and be found again.
func (r *Resource) CanCarry() bool {
	kindCanCarry := r.Kind.Known && r.TagsSuffice() && !r.Kind.CreateOnlyTags
	return kindCanCarry && !r.Skipped() && r.TakesTags() && r.Policies().Allow("Update")
}

// TakesNewRecords is false where a changed tag would not reach AWS for now, or would redeploy something.
func (r *Resource) TakesNewRecords() bool {
	return r.CanCarry() && !r.Desired.Paused && !r.Observed.Paused && !r.Kind.TakesNoNewRecords
}

// OutlivesItsMR reports whether the AWS resource stays when the MR is deleted.
func (r *Resource) OutlivesItsMR() bool {
	return !DeletesResource(r.Policies(), cmp.Or(r.Desired.DeletionPolicy, r.Observed.DeletionPolicy))
}

// CarrierKeyPrefix starts the key of each resource that the function adds to carry records.
const CarrierKeyPrefix = "aws-importer-records-"

// IsAddedCarrier reports whether the function itself composes it.
func (r *Resource) IsAddedCarrier() bool {
	return r.Kind.Name == "parameter.ssm" && strings.HasPrefix(r.CompositionKey, CarrierKeyPrefix)
}
