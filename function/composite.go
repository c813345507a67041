package function

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/input/v1beta1"
)

const (
	annotationExternalName  = "crossplane.io/external-name"
	annotationCreatePending = "crossplane.io/external-create-pending"
	annotationKey           = "crossplane.io/composition-resource-name"
	annotationSkip          = "aws-importer.fn.wellhub.cloud/skip"
	annotationIgnore        = "aws-importer.fn.wellhub.cloud/ignore"

	labelComposite      = "crossplane.io/composite"
	labelClaimName      = "crossplane.io/claim-name"
	labelClaimNamespace = "crossplane.io/claim-namespace"
)

// A composite is what the function needs to know of the XR.
type composite struct {
	object
	namespace string
	// tenant is the XR's namespace, or else its claim's.
	tenant string
	// owner is the crossplane-owner tag; empty if the XR has no identity of its own.
	owner string
	// formerOwner is the owner under migrateFrom.compositeKind.
	formerOwner string
	// ownerLasts is false if a rebuilt XR would have another owner.
	ownerLasts bool
	// volatile are the texts that change when the XR is re-created.
	volatile []string
	ignored  []string
}

func readComposite(xr object, in *v1beta1.Input) composite {
	meta := xr.at("metadata")
	labels := meta.at("labels")
	c := composite{object: xr, namespace: meta.text("namespace"), ignored: splitList(meta.at("annotations").text(annotationIgnore))}
	c.tenant = cmp.Or(c.namespace, labels.text(labelClaimNamespace))
	c.volatile = volatileTexts(meta)

	o := ownerOf(xr, c.tenant)
	if in.OwnerPath != "" {
		o = owner{kind: o.kind, namespace: c.tenant, name: xr.textAt(in.OwnerPath)}
	}
	if o.name == "" {
		return c
	}
	c.owner = o.tag()
	c.ownerLasts = !c.isVolatile(o.name) && !c.isVolatile(o.key) && !isStatusPath(in.OwnerPath)
	if in.MigrateFrom != nil && in.MigrateFrom.CompositeKind != "" {
		o.kind = in.MigrateFrom.CompositeKind
		c.formerOwner = o.tag()
	}
	return c
}

// ownerOf returns an owner with no name for an XR that can't be told from its cousins.
func ownerOf(xr object, tenant string) owner {
	meta := xr.at("metadata")
	labels := meta.at("labels")
	o := owner{kind: groupKindOf(xr), namespace: tenant, name: meta.text("name")}
	if parent, key := controllerOf(meta), meta.at("annotations").text(annotationKey); parent != nil && key != "" {
		if parent.text("name") != labels.text(labelComposite) {
			return owner{kind: o.kind}
		}
		o.name, o.parentKind, o.key = parent.text("name"), groupKindOf(parent), key
	}
	// A tenant may label a namespaced XR as they like, so a claim counts only in their own namespace.
	if claim := labels.text(labelClaimName); claim != "" && labels.text(labelClaimNamespace) == tenant {
		o.name = claim
	}
	return o
}

func volatileTexts(meta object) []string {
	labels := meta.at("labels")
	texts := []string{meta.text("uid"), controllerOf(meta).text("uid")}
	if meta.text("generateName") != "" {
		texts = append(texts, meta.text("name"))
	}
	// A claim's XR has a generated name, unless the claim chose its own for it.
	top := cmp.Or(labels.text(labelComposite), meta.text("name"))
	if claim := labels.text(labelClaimName); claim != "" && claim != top {
		texts = append(texts, top)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

func (c *composite) isVolatile(text string) bool {
	return slices.ContainsFunc(c.volatile, func(v string) bool { return strings.Contains(text, v) })
}

func (c *composite) owns(t *ownTags) bool {
	return t.owner != "" && (t.owner == c.owner || t.owner == c.formerOwner)
}

func (c *composite) ignores(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.ignored, name) })
}

// refersTo reports whether this very XR has composed an MR of that name.
func (c *composite) refersTo(name string) bool {
	for _, ref := range slices.Concat(c.at("spec").list("resourceRefs"), c.at("spec", "crossplane").list("resourceRefs")) {
		if name != "" && objectOf(ref).text("name") == name {
			return true
		}
	}
	return false
}

func controllerOf(meta object) object {
	for _, ref := range meta.list("ownerReferences") {
		if objectOf(ref)["controller"].GetBoolValue() {
			return objectOf(ref)
		}
	}
	return nil
}

func groupOf(o object) string {
	group, _, _ := strings.Cut(o.text("apiVersion"), "/")
	return group
}

func groupKindOf(o object) string { return strings.ToLower(o.text("kind") + "." + groupOf(o)) }

func isStatusPath(path string) bool {
	return slices.Index(v1beta1.SplitPath(path), "status") == 0
}

func splitList(text string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c == '\n' }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
