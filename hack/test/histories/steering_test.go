package histories

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// This file has the moves of an operator who steers with annotations and settings.

const (
	annotationPrefix = "aws-importer.fn.wellhub.cloud/"
	ownerTag         = "crossplane-owner"
	scopeTag         = "crossplane-scope"
)

// steering is what an operator keeps in an app's manifest. The Compositions pass it on to nested XRs.
type steering struct {
	// imports are external names.
	imports map[place]string
	// createsAny puts every key into the create annotation.
	createsAny bool
	// formerly are owners, by level.
	formerly map[int]string
}

// A place is a key of one level's Composition.
type place struct {
	level int
	key   string
}

func (x *xr) annotations() map[string]string {
	a := x.app
	var imports, creates []string
	for at, name := range a.imports {
		if at.level == x.level {
			imports = append(imports, at.key+"="+name)
		}
	}
	slices.Sort(imports)
	for _, t := range a.templatesAt(x.level) {
		if a.createsAny && t.canBeListed() {
			creates = append(creates, t.key)
		}
	}
	annotations := map[string]string{
		annotationPrefix + "import":   strings.Join(imports, ", "),
		annotationPrefix + "create":   strings.Join(creates, ", "),
		annotationPrefix + "formerly": a.formerly[x.level],
	}
	maps.DeleteFunc(annotations, func(_, value string) bool { return value == "" })
	if a.acceptsAll {
		annotations[annotationPrefix+"accept"] = "*"
	}
	if x.parent == nil {
		maps.Copy(annotations, a.forged.annotations)
	}
	return annotations
}

// canBeListed is false for a key with a comma, which import and create would read as two.
func (t *template) canBeListed() bool { return !strings.Contains(t.key, ",") }

// withOverrides does nothing once a tenant has forged something, since allowOverrides would trust them.
func withOverrides(do func(*app, *template)) func(*app, *template) {
	return func(a *app, t *template) {
		if !slices.ContainsFunc(a.apps, (*app).hasForged) {
			a.allowsOverrides = true
			do(a, t)
		}
	}
}

// addTemplateLike adds a resource to the Composition, whose id the function has a say in.
func (w *world) addTemplateLike(like *template) *template {
	t := *like
	t.id = 100 + len(w.templates)
	t.key, t.formerKey, t.absent, t.pinned, t.adopts = fmt.Sprint("added-", t.id), "", false, false, false
	if t.kind.id == fromSpec {
		t.kind = vpc
	}
	w.templates = append(w.templates, &t)
	return &t
}

// makeByHand is Terraform or the console. The resource has none of Crossplane's tags.
func (a *app) makeByHand(t *template) *resource {
	at := mr{kind: t.kind, externalName: a.unique("id"), mrSpec: mrSpec{region: regions[t.region], parentSpec: a.parentOf(t)}}
	if t.inPartner {
		at.providerConfig = partnerConfig
	}
	r := &resource{address: at.address(), purpose: purpose{a, t}, level: t.level, values: values{size: "small"}}
	if secret := a.valuesOf(t).secret; secret != "" {
		r.password = a.unique("password")
		a.secrets[secret] = r.password
	}
	t.hasNameTag, t.selects = t.kind.hasTags, false
	if t.kind.hasTags {
		r.tags = map[string]string{"Name": a.givenID(t)}
	}
	a.logf("someone makes %s for %q", r.id, t.key)
	a.aws.resources = append(a.aws.resources, r)
	a.aws.publish(r)
	return r
}

func adoptUntagged(a *app, like *template) {
	t := a.addTemplateLike(like)
	t.adopts = true
	if t.kind.arn == "" {
		t.kind = vpc
	}
	a.hasSlipped = a.hasSlipped || t.kind == a.unlisted || t.kind == ipSet // Neither can be adopted.
	for _, each := range a.apps {
		each.makeByHand(t)
	}
}

func importUntagged(a *app, like *template) {
	t := a.addTemplateLike(like)
	a.imports[place{t.level, t.key}] = a.makeByHand(t).id
}

// keepImport is what a false condition advises.
func keepImport(a *app, t *template) {
	if m := a.mrOf(t); m != nil && m.seen != nil && t.canBeListed() {
		a.imports[place{t.level, t.key}] = m.seen.id
	}
}

func createUnderFail(a *app, _ *template) { a.failsIfNotFound, a.createsAny = true, true }

// renameWithFormerKey is a slip unless the resource is kept when its former MR goes.
func renameWithFormerKey(a *app, t *template) {
	deletes := func(m *mr) bool { return m.purpose.template == t && m.deletesResource() }
	a.hasSlipped = a.hasSlipped || slices.ContainsFunc(a.cluster.mrs, deletes) || !t.orphan || t.formerKey != ""
	former := t.key
	renameKey(a, t)
	t.formerKey = former
}

// moveWithFormerly orphans the app's resources, and applies it under another name or in another namespace.
func moveWithFormerly(change func(*app)) func(*app, *template) {
	return withOverrides(func(a *app, _ *template) {
		for _, m := range a.cluster.mrs {
			if owner := m.syncedTags[ownerTag]; m.app == a && owner != "" && m.seen.home == a.home {
				a.formerly[m.parent.level] = owner
			}
		}
		// In the middle of a restore no MR shows the former owner, so the annotation is left out.
		a.hasSlipped = a.hasSlipped || len(a.formerly) == 0
		a.lose()
		change(a)
		a.apply()
	})
}

func renameClaim(a *app)     { a.name = a.unique("store") }
func changeNamespace(a *app) { a.tenant = a.unique("team") }

// handOver stops the cluster for good, and applies its apps in one with a new scope.
func handOver(a *app, _ *template) {
	c := a.cluster
	c.xrs, c.mrs = nil, nil
	c.name, c.formerScope = a.unique("green"), c.name
	c.scope = c.name
	for _, other := range a.clusters {
		if other != c {
			other.otherScopes = append(other.otherScopes, c.name)
		}
	}
	a.restart()
	for _, each := range a.apps {
		if each.cluster == c {
			each.apply()
		}
	}
}
