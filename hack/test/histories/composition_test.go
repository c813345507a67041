package histories

import (
	"fmt"
	"maps"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"
)

// This file is the steps before the function's. All apps share one Composition for each level of nesting.

const (
	childKey      = "child"
	partnerConfig = "partner"
)

// A template is one resource of a Composition.
type template struct {
	// id stays when the key is renamed.
	id             int
	key, formerKey string
	kind           *kind
	naming         naming
	// level is that of the XR that composes it. It waits for that XR's earlier stages.
	level, stage int
	// region is an index of regions.
	region, userTags int
	// inPartner uses the second account's ProviderConfig.
	inPartner bool
	// orphan outlives its MR; frozen takes no updates either; pinned has its external name set by the Composition.
	orphan, frozen, pinned bool
	// absent is yet to be added to the Composition.
	absent bool
	// adopts has the annotation that finds it by its tag Name.
	adopts bool
	// hasNameTag repeats that tag of a resource that was made by hand, which the provider would otherwise remove.
	hasNameTag bool
	// selects has a selector for the XR's security groups.
	selects bool
	// refersToParent gives the parent by a reference, for a kind that has one.
	refersToParent bool
}

type naming string

const (
	generated naming = ""
	fixed     naming = "fixed"
	// fromXR is made from the XR's UID, for an MR. A nested XR takes the top XR's name.
	fromXR naming = "fromXR"
)

// idIsGiven means that the function has no say in which resource its MR manages.
func (t *template) idIsGiven() bool { return t != nil && (t.pinned || t.kind.id == fromSpec) }

func (w *world) templatesAt(level int) []*template {
	return slices.DeleteFunc(slices.Clone(w.templates), func(t *template) bool { return t.absent || t.level != level })
}

func (w *world) hasLevelBelow(level int) bool {
	return slices.ContainsFunc(w.templates, func(t *template) bool { return !t.absent && t.level > level })
}

// desired holds a stage back until the earlier ones are ready, but drops nothing that exists.
func (x *xr) desired() map[string]*fnv1.Resource {
	desired := map[string]*fnv1.Resource{}
	for _, t := range x.app.templatesAt(x.level) {
		if x.observed(t.key) != nil || x.isReadyFor(t.stage) {
			desired[t.key] = &fnv1.Resource{Resource: x.render(t)}
		}
	}
	if x.app.hasLevelBelow(x.level) && (x.child != nil || x.isReadyFor(x.app.childStage)) {
		desired[childKey] = &fnv1.Resource{Resource: x.renderChild()}
	}
	return desired
}

func (x *xr) isReadyFor(stage int) bool {
	return !slices.ContainsFunc(x.app.templatesAt(x.level), func(t *template) bool {
		m := x.observed(t.key)
		return t.stage < stage && (m == nil || m.seen == nil)
	})
}

func (x *xr) render(t *template) *structpb.Struct {
	a, metadata := x.app, fields{}
	switch {
	case t.naming == fromXR:
		metadata["name"] = fmt.Sprintf("%s-r%d", x.uid, t.id)
	case t.naming == fixed && t.kind.id == fromName && t.kind.parentField == "":
		metadata["name"] = a.givenID(t)
	case t.naming == fixed && a.shape == namespaced:
		metadata["name"] = fmt.Sprint("r", t.id)
	case t.naming == fixed:
		metadata["name"] = fmt.Sprintf("%s-r%d", a.id, t.id)
	}
	annotations := fields{}
	if t.pinned {
		annotations[externalNameAnnotation] = a.givenID(t)
	}
	if t.adopts {
		annotations[annotationPrefix+"adopt"] = "Name=" + a.givenID(t)
	}
	setIfAny(annotations, annotationPrefix+"former-key", t.formerKey)
	metadata["annotations"] = annotations
	spec := mrSpec{region: regions[t.region], providerConfig: "default", tags: map[string]string{}, valueSpec: a.valuesOf(t)}
	spec.parentSpec = a.parentOf(t)
	for i := range t.userTags {
		spec.tags[fmt.Sprint("tag", i)] = "x"
	}
	if t.hasNameTag {
		delete(spec.tags, "tag0")
		spec.tags["Name"] = a.givenID(t)
	}
	if t.kind.hasTags {
		maps.Copy(spec.tags, a.forged.tags)
	}
	if t.inPartner {
		spec.providerConfig = partnerConfig
	}
	switch {
	case t.frozen:
		spec.policies = []string{"Observe", "Create", "LateInitialize"}
	case t.orphan && a.shape == namespaced:
		spec.policies = []string{"Observe", "Create", "Update", "LateInitialize"}
	case t.orphan:
		spec.deletionPolicy = "Orphan"
	}
	apiVersion := t.kind.apiGroup(a.shape == namespaced) + "/v1beta1"
	return toStruct(fields{"apiVersion": apiVersion, "kind": t.kind.name, "metadata": metadata, "spec": spec.fields()})
}

// givenID is an id that the Composition chooses. It is unique in the account, as it must be without the function too.
func (a *app) givenID(t *template) string {
	return fmt.Sprintf("%s.r%d", a.id, t.id)
}

func (x *xr) renderChild() *structpb.Struct {
	metadata := fields{}
	switch x.app.childNaming {
	case fixed:
		metadata["name"] = "part-" + x.app.id
	case fromXR:
		metadata["name"] = x.top
	case generated:
	}
	return toStruct(fields{"apiVersion": xrAPIVersion, "kind": xrKinds[x.level+1], "metadata": metadata})
}
