package function

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/catalog"
)

// A resource is one AWS managed resource of the desired state.
type resource struct {
	// key is its name in the composition, and id its crossplane-resource tag.
	key, id string
	kind    *catalog.Kind
	desired object
	// observed is nil if the MR doesn't exist.
	observed object

	name, namespace string
	generated       bool
	skip            bool
	// The external names, each empty unless it is real.
	desiredName, observedName string
	// pinned means that the composition itself sets the external name.
	pinned bool
	// observedTags are the function's tags in the observed spec.
	observedTags ownTags
}

func (j *job) readResource(key string, kind *catalog.Kind, desired, observed object) resource {
	if observed.text("kind") != desired.text("kind") || groupOf(observed) != groupOf(desired) {
		observed = nil // The key stood for another kind before.
	}
	want, have := desired.at("metadata"), observed.at("metadata")
	r := resource{
		key: key, id: resourceTag(kind, key), kind: kind, desired: desired, observed: observed,
		name:         cmp.Or(have.text("name"), want.text("name")),
		skip:         strings.EqualFold(strings.TrimSpace(want.at("annotations").text(annotationSkip)), "true"),
		desiredName:  j.real(kind, want.at("annotations").text(annotationExternalName)),
		observedName: j.real(kind, have.at("annotations").text(annotationExternalName)),
		observedTags: readOwnTags(observed.at("spec", "forProvider", "tags").texts()),
	}
	r.generated = want.text("name") == "" || have.text("generateName") != "" || j.xr.isVolatile(r.name)
	r.pinned = r.desiredName != "" && !j.isEcho(&r)
	if kind.Namespaced {
		r.namespace = cmp.Or(j.xr.namespace, have.text("namespace"), want.text("namespace"))
	}
	return r
}

// isEcho reports whether the desired name may come from an earlier run of this step.
func (j *job) isEcho(r *resource) bool {
	if r.desiredName != r.observedName {
		return false
	}
	if j.sendsVersion && r.observed.at("metadata").text("resourceVersion") != "" {
		return r.desired.at("metadata").text("resourceVersion") != ""
	}
	return j.ranBefore()
}

func (r *resource) exists() bool { return r.observed != nil }

func (r *resource) desiredTags() object { return r.desired.at("spec", "forProvider", "tags") }

// syncedTags are the tags that the provider last saw on AWS.
func (r *resource) syncedTags() object {
	status := r.observed.at("status", "atProvider")
	if tags := status.at("tags"); len(tags) > 0 {
		return tags
	}
	return status.at("tagsAll")
}

func (r *resource) arn() string { return r.observed.at("status", "atProvider").text("arn") }

func (r *resource) region() string {
	return cmp.Or(r.desired.at("spec", "forProvider").text("region"), r.observed.at("spec", "forProvider").text("region"))
}

func (r *resource) providerConfigRef() object {
	if ref := r.desired.at("spec", "providerConfigRef"); ref != nil {
		return ref
	}
	return r.observed.at("spec", "providerConfigRef")
}

func (r *resource) providerConfig() string {
	return cmp.Or(r.providerConfigRef().text("name"), "default")
}

// takesTags reports whether spec.forProvider.tags is known to be a map that the function may write.
func (r *resource) takesTags() bool {
	hasTags := r.kind.HasTags || !r.kind.Known && r.observed.at("spec", "forProvider", "tags").text(tagKind) != ""
	return hasTags && r.desired.canHold("spec", "forProvider", "tags")
}

// needsRecord reports whether only a record on a sibling can hold its name.
func (r *resource) needsRecord() bool {
	return !r.kind.Findable && r.kind.Strategy != catalog.FromSpec && !r.skip
}

// namesItself reports whether the provider would find it again unaided. The
// owner and records are not consulted then, so that a rename is respected.
func (r *resource) namesItself() bool {
	return r.kind.Strategy == catalog.FromMetadataName && !r.generated
}

// canCarry reports whether records written to it would reach AWS and be found again.
func (r *resource) canCarry() bool {
	if !r.kind.Findable || !r.kind.Known || r.kind.CreateOnlyTags || r.skip || !r.takesTags() {
		return false
	}
	spec := r.desired.at("spec")
	if spec["managementPolicies"].GetListValue() == nil {
		spec = r.observed.at("spec")
	}
	return allows(spec, "Update")
}

func allows(spec object, action string) bool { return hasPolicy(spec, "*") || hasPolicy(spec, action) }

func hasPolicy(spec object, policy string) bool {
	if spec["managementPolicies"].GetListValue() == nil {
		return policy == "*"
	}
	return slices.ContainsFunc(spec.list("managementPolicies"), func(p *structpb.Value) bool { return p.GetStringValue() == policy })
}

// created is zero if the MR doesn't exist.
func (r *resource) created() time.Time {
	created, _ := time.Parse(time.RFC3339, r.observed.at("metadata").text("creationTimestamp"))
	return created
}
