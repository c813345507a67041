package histories

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/structpb"
)

const externalNameAnnotation = "crossplane.io/external-name"

// fields are a part of a manifest.
type fields = map[string]any

// meta is what XRs and MRs have in common.
type meta struct {
	app                          *app
	apiVersion, kindName         string
	name, generateName, uid, key string
	created                      time.Time
	// parent is nil for a top XR. top is the name of the top XR.
	parent *xr
	top    string
}

type xr struct {
	meta
	// level is 0 for a top XR.
	level int
	// composed and child are its resourceRefs.
	composed  []*mr
	child     *xr
	condition condition
}

type condition struct {
	isTrue          bool
	reason, message string
}

type mr struct {
	meta
	mrSpec
	valueState
	kind    *kind
	purpose purpose
	// ownsName means that Crossplane applied the external name, and so removes it if the function leaves it out.
	externalName string
	ownsName     bool
	// providerTags are in the spec too, but are not Crossplane's to remove.
	providerTags map[string]string

	// seen and syncedTags are the status: the resource, as the provider last saw it.
	seen       *resource
	syncedTags map[string]string
	hasCreated bool
	// synced is its Synced condition. It has no reason until the provider has passed over the MR.
	synced condition
	// wasAccepted means that it was released while its XR had the annotation accept.
	wasAccepted bool
	// A terminating MR is gone when the provider has passed over it lingers more times.
	terminating      bool
	lingers          int
	formerKey, named string
}

// mrSpec is what Crossplane applies.
type mrSpec struct {
	region, providerConfig, deletionPolicy string
	policies                               []string
	tags                                   map[string]string
	valueSpec
	parentSpec
	// held and kept are those annotations.
	held, kept string
}

func (s mrSpec) allows(action string) bool {
	return s.policies == nil || slices.Contains(s.policies, action)
}

func (s mrSpec) deletesResource() bool { return s.allows("Delete") && s.deletionPolicy != "Orphan" }

func (m *mr) address() address {
	a := address{kind: m.kind, account: ownAccount, region: m.region, id: m.externalName, parent: cmp.Or(m.parentID, m.parentRef)}
	if m.providerConfig == partnerConfig {
		a.account = partnerAccount
	}
	if m.kind.global {
		a.region = ""
	}
	return a
}

func (m *meta) labels() map[string]string {
	labels := map[string]string{"crossplane.io/composite": m.top}
	if m.app.shape == claimed {
		labels["crossplane.io/claim-name"], labels["crossplane.io/claim-namespace"] = m.app.name, m.app.tenant
	}
	maps.Copy(labels, m.app.forged.labels)
	return labels
}

func (m *meta) reference() fields {
	return fields{"apiVersion": m.apiVersion, "kind": m.kindName, "name": m.name}
}

func (m *meta) manifest(annotations map[string]string) (manifest, metadata fields) {
	metadata = fields{
		"name":              m.name,
		"uid":               m.uid,
		"resourceVersion":   "1",
		"creationTimestamp": m.created.UTC().Format(time.RFC3339),
		"labels":            textFields(m.labels()),
	}
	setIfAny(metadata, "namespace", m.app.namespace())
	setIfAny(metadata, "generateName", m.generateName)
	if m.parent != nil {
		owner := m.parent.reference()
		owner["uid"], owner["controller"] = m.parent.uid, true
		metadata["ownerReferences"], annotations["crossplane.io/composition-resource-name"] = []any{owner}, m.key
	}
	metadata["annotations"] = textFields(annotations)
	return fields{"apiVersion": m.apiVersion, "kind": m.kindName, "metadata": metadata}, metadata
}

func (x *xr) manifest() *structpb.Struct {
	manifest, _ := x.meta.manifest(x.annotations())
	refs := []any{}
	for _, m := range x.composed {
		refs = append(refs, m.reference())
	}
	if x.child != nil {
		refs = append(refs, x.child.reference())
	}
	spec := fields{"resourceRefs": refs}
	if x.app.shape == namespaced {
		spec = fields{"crossplane": spec}
	}
	if x.app.specNamesRegions {
		spec["regions"] = list(regions)
	}
	manifest["spec"] = spec
	manifest["status"] = fields{"conditions": x.condition.fields("Recoverable")}
	return toStruct(manifest)
}

// fields is the list of conditions, which is empty if this one has no reason.
func (c condition) fields(conditionType string) []any {
	if c.reason == "" {
		return nil
	}
	shown := fields{"type": conditionType, "status": "False", "reason": c.reason, "message": c.message}
	if c.isTrue {
		shown["status"] = "True"
	}
	return []any{shown}
}

func (m *mr) manifest() *structpb.Struct {
	annotations := map[string]string{}
	if m.externalName != "" {
		annotations[externalNameAnnotation] = m.externalName
	}
	if at := m.created.UTC().Format(time.RFC3339); m.hasCreated {
		annotations["crossplane.io/external-create-pending"], annotations["crossplane.io/external-create-succeeded"] = at, at
	}
	if m.formerKey != "" {
		annotations[annotationPrefix+"former-key"] = m.formerKey
	}
	if m.named != "" {
		annotations[annotationPrefix+"named"] = m.named
	}
	if m.held != "" {
		annotations[annotationPrefix+"held"] = m.held
	}
	if m.kept != "" {
		annotations[annotationPrefix+"kept"] = m.kept
	}
	manifest, metadata := m.meta.manifest(annotations)
	if m.terminating {
		metadata["deletionTimestamp"] = metadata["creationTimestamp"]
	}
	spec := m.mrSpec
	spec.tags, spec.groups = m.allTags(), m.allGroups()
	if m.synced.reason != "" {
		spec.parentID = m.address().parent
	}
	status := fields{"conditions": m.synced.fields("Synced")}
	if m.seen != nil {
		atProvider := m.reported.fields()
		atProvider["id"], atProvider["tags"] = m.seen.id, textFields(m.syncedTags)
		setIfAny(atProvider, "arn", m.seen.arn())
		status["atProvider"] = atProvider
	}
	manifest["spec"], manifest["status"] = spec.fields(), status
	return toStruct(manifest)
}

func (s mrSpec) fields() fields {
	forProvider := fields{"region": s.region}
	s.addTo(forProvider)
	s.addParentTo(forProvider)
	if len(s.tags) > 0 {
		forProvider["tags"] = textFields(s.tags)
	}
	spec := fields{"forProvider": forProvider, "providerConfigRef": fields{"name": s.providerConfig}}
	setIfAny(spec, "deletionPolicy", s.deletionPolicy)
	if s.policies != nil {
		spec["managementPolicies"] = append([]any{}, list(s.policies)...)
	}
	return spec
}

func setIfAny(f fields, name, value string) {
	if value != "" {
		f[name] = value
	}
}

func textFields(texts map[string]string) fields {
	f := make(fields, len(texts))
	for name, text := range texts {
		f[name] = text
	}
	return f
}

func list(texts []string) (items []any) {
	for _, text := range texts {
		items = append(items, text)
	}
	return items
}

func toStruct(f fields) *structpb.Struct {
	s, err := structpb.NewStruct(f)
	if err != nil {
		panic(fmt.Sprint("the model made a bad manifest: ", err))
	}
	return s
}
