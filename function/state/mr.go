package state

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// An MR is all that is read of one managed resource's manifest, desired or observed.
// The audit keeps only this, since whole manifests would take ten times the memory.
type MR struct {
	Kind       *catalog.Kind
	APIVersion string
	KindName   string

	Name, Namespace, ResourceVersion string
	GenerateName, UID                string
	// HasGeneratedName means that Crossplane or the function made its name, and HasGivenName that the function did.
	HasGeneratedName, HasGivenName bool
	// Trimmed means that it lacks what the API server adds, as after kubectl neat.
	Trimmed     bool
	Terminating bool
	// Leaving means that its XR no longer desires it.
	Leaving bool
	// Created is in RFC 3339 and UTC, so it sorts as text.
	Created       string
	Labels        object.Object
	Controller    object.Ref
	ControllerUID string

	// Key is its name in the composition, as Crossplane annotates it.
	Key string
	// ExternalName may be a placeholder.
	ExternalName string
	Skip, Paused bool
	// Adopt and FormerKey are those annotations' text.
	Adopt, FormerKey string
	// CreationBegun means that the provider has asked AWS to create it; Stuck, that it never learned the result.
	CreationBegun, CreationSucceeded, Stuck bool
	// SucceededAt is when the provider last created it.
	SucceededAt string
	// FailedAfterSuccess means that the provider created it, and failed in a later attempt.
	FailedAfterSuccess bool

	Region string
	// SpecName is the name that its forProvider gives the AWS resource, if any.
	SpecName string
	// ProviderConfigRef is zero if the spec has none.
	ProviderConfigRef object.Ref
	// Policies is nil if the spec has no managementPolicies. For a held MR they are the Composition's, and PoliciesInSpec are the hold's.
	Policies, PoliciesInSpec Policies
	// Hold is nil unless the MR is held.
	Hold *stored.Hold
	// Kept are the paths in that annotation.
	Kept           []string
	DeletionPolicy string
	// Tags and InitTags are the spec's. They are the manifest's own maps, which the patch stage writes to.
	Tags, InitTags object.Object
	// TagsAreNoMap means that spec.forProvider.tags holds something else.
	TagsAreNoMap bool
	// HasOnlyCopyOfSecret means that a secret of its own would be lost with the cluster.
	HasOnlyCopyOfSecret bool
	Parent              Parent
	// Secrets are those that its forProvider and initProvider refer to.
	Secrets []SecretKey
	// Requester is how an accepter refers to the other kind of its pair.
	Requester Reference

	// IsObserved means that the provider has reported on its AWS resource.
	IsObserved bool
	// ARN and ID are the status's.
	ARN, ID string
	// SyncedTags are those that the provider last saw on AWS.
	SyncedTags object.Object

	AuditFacts
}

// ReadMR returns false for an object that is not the AWS provider's.
func ReadMR(o object.Object) (MR, bool) {
	kind := catalog.Lookup(o.Text("apiVersion"), o.Text("kind"))
	if kind == nil {
		return MR{}, false
	}
	mr := MR{Kind: kind, APIVersion: o.Text("apiVersion"), KindName: o.Text("kind")}
	mr.readMetadata(o)
	mr.readAnnotations(o.At("metadata", "annotations"))
	mr.readSpec(o)
	mr.readHold(o.At("metadata", "annotations"))

	status := o.At("status", "atProvider")
	mr.IsObserved = len(status) > 0
	mr.ARN, mr.ID = status.Text("arn"), status.Text("id")
	if mr.SyncedTags = status.At("tags"); len(mr.SyncedTags) == 0 {
		mr.SyncedTags = status.At("tagsAll")
	}
	return mr, true
}

func (mr *MR) readMetadata(o object.Object) {
	meta, controller := o.At("metadata"), o.Controller()
	mr.Name, mr.Namespace = meta.Text("name"), meta.Text("namespace")
	mr.GenerateName, mr.UID = meta.Text("generateName"), meta.Text("uid")
	mr.HasGivenName = meta.At("annotations").Text(stored.AnnotationNamed) != ""
	mr.HasGeneratedName = mr.HasGivenName || isGeneratedName(mr.Name, mr.GenerateName)
	mr.ResourceVersion = meta.Text("resourceVersion")
	mr.Created = meta.Text("creationTimestamp")
	mr.Terminating = meta.Text("deletionTimestamp") != ""
	mr.Labels = meta.At("labels")
	mr.Controller, mr.ControllerUID = controller.Ref(), controller.Text("uid")
	mr.Trimmed = meta["uid"] == nil && mr.Created == "" && mr.ResourceVersion == "" && controller == nil
}

func (mr *MR) readAnnotations(annotations object.Object) {
	mr.Key = annotations.Text(stored.AnnotationKey)
	mr.ExternalName = annotations.Text(stored.AnnotationExternalName)
	mr.Skip = strings.EqualFold(strings.TrimSpace(annotations.Text(stored.AnnotationSkip)), "true")
	mr.Adopt = annotations.Text(stored.AnnotationAdopt)
	mr.FormerKey = strings.Trim(annotations.Text(stored.AnnotationFormerKey), ", \t\r\n")
	mr.Paused = annotations.Text(stored.AnnotationPaused) == "true"
	mr.SucceededAt = annotations.Text(stored.AnnotationCreateSucceeded)
	mr.CreationSucceeded = mr.SucceededAt != ""

	// This is the provider's rule. The times are RFC 3339 in one zone, so they sort as text.
	begun := annotations.Text(stored.AnnotationCreatePending)
	ended := max(annotations.Text(stored.AnnotationCreateSucceeded), annotations.Text(stored.AnnotationCreateFailed))
	mr.CreationBegun, mr.Stuck = begun != "", begun > ended
	mr.FailedAfterSuccess = mr.CreationSucceeded && ended > annotations.Text(stored.AnnotationCreateSucceeded)
}

func (mr *MR) readSpec(o object.Object) {
	spec := o.At("spec")
	mr.Region = spec.At("forProvider").Text("region")
	mr.SpecName = cmp.Or(spec.At("forProvider").Text("name"), spec.At("forProvider").Text("identifier"))
	mr.ProviderConfigRef = spec.At("providerConfigRef").Ref()
	mr.Policies, mr.DeletionPolicy = spec.Strings("managementPolicies"), spec.Text("deletionPolicy")
	mr.Tags, mr.InitTags = spec.At("forProvider", "tags"), spec.At("initProvider", "tags")
	mr.TagsAreNoMap = !o.CanHold("spec", "forProvider", "tags")
	mr.HasOnlyCopyOfSecret = mr.Kind.KeepsSecretInCluster(
		func(field string) bool { return spec.At("forProvider").Text(field) == "true" },
	)
	mr.Parent = readParent(mr.Kind, spec, mr.ControllerUID)
	mr.Secrets = slices.Concat(readSecrets(mr.Kind, spec.At("forProvider")), readSecrets(mr.Kind, spec.At("initProvider")))
	if pair := mr.Kind.Pair; pair != nil {
		mr.Requester = readReference(spec.At("forProvider"), pair.Field+"Ref", pair.Field+"Selector")
	}
}

// Ref names the MR.
func (mr *MR) Ref() object.Ref {
	return object.Ref{APIVersion: mr.APIVersion, Kind: mr.KindName, Namespace: mr.Namespace, Name: mr.Name}
}

// ProviderConfigName applies the default that the API server would.
func (mr *MR) ProviderConfigName() string {
	return cmp.Or(mr.ProviderConfigRef.Name, defaultProviderConfig)
}

// HasController reports whether an XR composes it.
func (mr *MR) HasController() bool { return mr.Controller != object.Ref{} || mr.ControllerUID != "" }

// HasNestedXR reports whether its XR is composed by another.
func (mr *MR) HasNestedXR() bool {
	top := mr.Labels.Text(stored.LabelComposite)
	return top != "" && top != mr.Controller.Name
}

// FailedFilter is the key of the first filter that the tags in its status don't satisfy.
func (mr *MR) FailedFilter(filters []tagging.Filter) (key string, failed bool) {
	for _, f := range filters {
		if mr.SyncedTags.Text(f.Key) != f.Values[0] {
			return f.Key, true
		}
	}
	return "", false
}

// DeletesResource reports whether deleting the MR deletes the AWS resource. One that goes while it is held will never be released.
func (mr *MR) DeletesResource() bool {
	if mr.Hold != nil && (mr.Terminating || mr.Leaving) {
		return false
	}
	return DeletesResource(mr.Policies, mr.DeletionPolicy)
}

// DeletesResource is Crossplane's rule for the two policies.
func DeletesResource(policies Policies, deletionPolicy string) bool {
	return slices.Contains(policies, "Delete") || policies.allowEverything() && deletionPolicy != "Orphan"
}

// Policies are an MR's managementPolicies. Nil allows everything.
type Policies []string

// Allow reports whether the provider may take the action, such as Update.
func (p Policies) Allow(action string) bool { return p.allowEverything() || slices.Contains(p, action) }

// OnlyObserve reports whether the MR reads its AWS resource and never manages it.
func (p Policies) OnlyObserve() bool {
	return p.Allow("Observe") && !p.Allow("Create") && !p.Allow("Update") && !p.Allow("Delete")
}

func (p Policies) allowEverything() bool { return p == nil || slices.Contains(p, "*") }
