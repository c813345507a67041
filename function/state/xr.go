package state

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// An XR is what the function needs to know of the composite resource.
type XR struct {
	object.Ref
	UID string
	// Tenant is the XR's namespace, or else its claim's.
	Tenant string
	// Owner is the crossplane-owner tag; empty if the XR has no identity of its own.
	Owner string
	// FormerOwners are others that its resources may still have, such as the one under migrateFrom.compositeKind.
	FormerOwners []string
	// DeclaredFormerOwner is the one of those that formerly or migrateFrom describes.
	DeclaredFormerOwner string
	// OwnerLasts is false if a rebuilt XR would have another owner.
	OwnerLasts bool
	// KeepsOwnerTags means that it has no owner, perhaps only for now, so its MRs keep the one in their tags.
	KeepsOwnerTags bool
	// Ancestors are the XRs above it that Crossplane is asked for. While it AwaitsAncestors, its owner may change.
	Ancestors       []Requirement
	AwaitsAncestors bool
	// OwnerUnknown is why an XR that should have an owner has none.
	OwnerUnknown *problem.Problem
	// ClusterScopedOwner is what a cluster-scoped XR with no claim had, under migrateFrom.compositeKind and this name.
	ClusterScopedOwner string
	// Volatile are the texts that change when the XR is re-created.
	Volatile []string
	// Ignored are the ARNs and external names of its ignore annotation.
	Ignored   []string
	Overrides Overrides
	// Waivers are its own, and those of an ancestor that has no condition in which to report them.
	Waivers []Waiver
	// Annotations are its own.
	Annotations object.Object
	// Composed maps the names in its resourceRefs to their kinds.
	Composed map[string][]string
	// Labels are its own.
	Labels object.Object
	// MRLabels select its MRs, and its namesakes'. They are nil if it can have none.
	MRLabels map[string]string
	// Regions are the first few that its spec names.
	Regions []string
	// Condition is the Recoverable condition that it shows.
	Condition Condition
	// BreakerOpened is when Crossplane's circuit breaker began to drop its events, in RFC 3339. It is empty while that is closed.
	BreakerOpened string
	// Missing means that the audit was not given the XR, and knows only what its MRs show.
	Missing bool
}

func readXR(o object.Object, ancestors ancestry, in *v1beta1.Input) XR {
	meta := o.At("metadata")
	xr := XR{
		Ref:             o.Ref(),
		UID:             meta.Text("uid"),
		Tenant:          cmp.Or(meta.Text("namespace"), meta.At("labels").Text(stored.LabelClaimNamespace)),
		Ancestors:       ancestors.asked,
		AwaitsAncestors: ancestors.awaited,
		Volatile:        volatileTexts(o),
		Ignored:         splitList(meta.At("annotations").Text(stored.AnnotationIgnore)),
		Overrides:       readOverrides(meta.At("annotations"), in.OverridesAllowed()),
		Annotations:     meta.At("annotations"),
		Composed:        composedNames(o),
		Labels:          meta.At("labels"),
		MRLabels:        labelsOfMRs(o),
		Regions:         regionsIn(o.At("spec")),
		Condition:       readCondition(o),
		BreakerOpened:   readBreakerOpened(o),
	}
	if len(xr.Overrides.Create) > 0 {
		xr.Waivers = append(xr.Waivers, Waiver{stored.AnnotationCreate, xr.Ref})
	}
	if len(xr.Overrides.Accept) > 0 {
		xr.Waivers = append(xr.Waivers, Waiver{stored.AnnotationAccept, xr.Ref})
	}
	for _, ancestor := range ancestors.ancestors {
		xr.Volatile = append(xr.Volatile, volatileTexts(ancestor)...)
		theirs := readOverrides(ancestor.At("metadata", "annotations"), xr.Overrides.Allowed)
		xr.Overrides.AncestorCreatesAll = xr.Overrides.AncestorCreatesAll || theirs.Create[Every]
		if theirs.Create[Every] && readCondition(ancestor) == (Condition{}) {
			xr.Waivers = append(xr.Waivers, Waiver{stored.AnnotationCreate, ancestor.Ref()})
		}
	}
	owner := stored.Owner{Kind: xr.GroupKind(), Namespace: xr.Tenant}
	switch {
	case in.OwnerPath != "":
		if owner.Name = o.TextAt(v1beta1.SplitPath(in.OwnerPath)); owner.Name == "" {
			xr.OwnerUnknown = problem.EmptyOwnerPath(in.OwnerPath)
		}
	case ancestors.lostAParent:
		xr.OwnerUnknown = problem.ParentLost
	case ancestors.reachesTop:
		owner.Name, owner.Levels = nameOfTop(o, xr.Tenant, len(ancestors.levels) > 0), ancestors.levels
	}
	if owner.Name == "" {
		xr.KeepsOwnerTags = true
		return xr
	}
	xr.setOwner(owner, in)
	xr.addFormerly()
	if depth := len(owner.Levels); depth > 1 && o.Controller().Text("name") == meta.At("labels").Text(stored.LabelComposite) {
		// Its parent has the top XR's name, so its tags may be those of a child of the top XR.
		owner.Levels = owner.Levels[depth-1:]
		xr.FormerOwners = append(xr.FormerOwners, owner.Tag())
	}
	return xr
}

func (xr *XR) setOwner(owner stored.Owner, in *v1beta1.Input) {
	xr.Owner = owner.Tag()
	hasVolatileKey := slices.ContainsFunc(owner.Levels, func(level stored.Level) bool { return xr.IsVolatile(level.Key) })
	xr.OwnerLasts = !xr.IsVolatile(owner.Name) && !hasVolatileKey && !isStatusPath(in.OwnerPath)
	if in.MigrateFrom != nil {
		xr.addMigratedOwners(owner, *in.MigrateFrom)
	}
}

// addMigratedOwners covers an XR and its parent that have changed their kinds together, or one after the other.
func (xr *XR) addMigratedOwners(owner stored.Owner, from v1beta1.MigrateFrom) {
	withFormerParent := slices.Clone(owner.Levels)
	if last := len(withFormerParent) - 1; last >= 0 && from.ParentKind != "" {
		withFormerParent[last].ParentKind = from.ParentKind
	}
	former := owner
	for _, kind := range []string{owner.Kind, cmp.Or(from.CompositeKind, owner.Kind)} {
		for _, levels := range [][]stored.Level{owner.Levels, withFormerParent} {
			former.Kind, former.Levels = kind, levels
			if !slices.Contains(xr.Owners(), former.Tag()) {
				xr.FormerOwners = append(xr.FormerOwners, former.Tag())
			}
		}
	}
	xr.DeclaredFormerOwner = former.Tag()
	former.Namespace = ""
	if from.CompositeKind != "" && owner.Namespace != "" && !xr.Overrides.IsFormerly(former.Tag()) {
		xr.ClusterScopedOwner = former.Tag()
	}
}

func (xr *XR) addFormerly() {
	owner := xr.Overrides.Formerly
	if !xr.Overrides.IsFormerly(owner) {
		return
	}
	xr.DeclaredFormerOwner = owner
	if !slices.Contains(xr.Owners(), owner) {
		xr.FormerOwners = append(xr.FormerOwners, owner)
	}
}

func (xr *XR) forgetFormerOwners() {
	xr.FormerOwners, xr.DeclaredFormerOwner, xr.ClusterScopedOwner = nil, "", ""
}

// nameOfTop is the claim's name, or else the top XR's.
func nameOfTop(xr object.Object, tenant string, isNested bool) string {
	labels := xr.At("metadata", "labels")
	// A tenant may label a namespaced XR as they like, so a claim counts only in their own namespace.
	if claim := labels.Text(stored.LabelClaimName); claim != "" && labels.Text(stored.LabelClaimNamespace) == tenant {
		return claim
	}
	if isNested {
		return labels.Text(stored.LabelComposite)
	}
	return xr.Ref().Name
}

// labelsOfMRs returns labels that Crossplane gives to this XR's MRs, and to those of an XR that it replaces.
func labelsOfMRs(xr object.Object) map[string]string {
	labels := xr.At("metadata", "labels")
	if claim := labels.Text(stored.LabelClaimName); claim != "" {
		return map[string]string{
			stored.LabelClaimName:      claim,
			stored.LabelClaimNamespace: labels.Text(stored.LabelClaimNamespace),
		}
	}
	if top := cmp.Or(labels.Text(stored.LabelComposite), xr.Ref().Name); top != "" && len(top) <= maxNameLength {
		return map[string]string{stored.LabelComposite: top}
	}
	return nil
}

func volatileTexts(xr object.Object) []string {
	meta := xr.At("metadata")
	labels := meta.At("labels")
	texts := []string{meta.Text("uid"), xr.Controller().Text("uid")}
	if isGeneratedName(meta.Text("name"), meta.Text("generateName")) {
		texts = append(texts, meta.Text("name"))
	}
	// A claim's XR has a generated name, unless the claim chose its own for it.
	top := cmp.Or(labels.Text(stored.LabelComposite), meta.Text("name"))
	if claim := labels.Text(stored.LabelClaimName); claim != "" && claim != top {
		texts = append(texts, top)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

func composedNames(xr object.Object) map[string][]string {
	refs := resourceRefs(xr)
	names := make(map[string][]string, len(refs))
	for _, ref := range refs {
		name := ref.Text("name")
		names[name] = append(names[name], ref.Text("kind"))
	}
	delete(names, "")
	return names
}

func resourceRefs(xr object.Object) []object.Object {
	return slices.Concat(xr.At("spec").Objects("resourceRefs"), xr.At("spec", "crossplane").Objects("resourceRefs"))
}

// IsVolatile reports whether the text would change if the XR were re-created.
func (xr *XR) IsVolatile(text string) bool {
	return slices.ContainsFunc(xr.Volatile, func(v string) bool { return strings.Contains(text, v) })
}

// labelOfItsMRs returns the value that Crossplane will give an MR's label, or "" if it is not one of Crossplane's.
func (xr *XR) labelOfItsMRs(key string) string {
	switch key {
	case stored.LabelComposite:
		return cmp.Or(xr.Labels.Text(key), xr.Name)
	case stored.LabelClaimName, stored.LabelClaimNamespace:
		return xr.Labels.Text(key)
	}
	return ""
}

// HasComposed reports whether this very XR, and not a namesake elsewhere, has composed an MR of that name.
func (xr *XR) HasComposed(name string) bool { return len(xr.Composed[name]) > 0 }

// Owners are the values of crossplane-owner that mean this XR.
func (xr *XR) Owners() []string {
	return append([]string{xr.Owner}, xr.FormerOwners...)
}

// Owns reports whether the tags name this XR as their owner.
func (xr *XR) Owns(tags *stored.Tags) bool {
	return tags.Owner != "" && (tags.Owner == xr.Owner || slices.Contains(xr.FormerOwners, tags.Owner))
}

// Ignores reports whether any of these ARNs or external names is on its ignore list.
func (xr *XR) Ignores(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(xr.Ignored, name) })
}

// Target is the XR as an advised command needs it.
func (xr *XR) Target() problem.Target {
	return problem.Target{
		Ref:             xr.Ref,
		AllowsOverrides: xr.Overrides.Allowed,
		ItemsIn:         func(annotation string) []string { return splitList(xr.Annotations.Text(annotation)) },
	}
}

func isStatusPath(path string) bool { return slices.Index(v1beta1.SplitPath(path), "status") == 0 }

func splitList(text string) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c == '\n' || c == '\r' }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
