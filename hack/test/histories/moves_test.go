package histories

import (
	"slices"
	"strings"
)

// A move is something that happens to an app. One that doesn't apply just now does nothing.
type move struct {
	name string
	// weight is how often it is drawn, against the others.
	weight int
	// do may use the template, which is drawn at random.
	do func(*app, *template)
}

func (m *move) String() string { return m.name }

var moves = []*move{
	{"lose an MR", 4, func(a *app, t *template) { a.cluster.loseMR(a.mrOf(t)) }},
	{"lose the XR and its MRs", 3, func(a *app, _ *template) { a.lose(); a.apply() }},
	{"delete the XR and apply it later", 2, func(a *app, _ *template) { a.cluster.deleteXR(a.xr, 0); a.settle(); a.apply() }},
	{"delete the XR and apply it at once", 2, slip(func(a *app, _ *template) { a.cluster.deleteXR(a.xr, 2); a.apply() })},
	{"delete the XR, whose MRs get stuck", 1, slip(func(a *app, _ *template) { a.cluster.deleteXR(a.xr, stuck); a.apply() })},
	{"finish all deletions", 1, finishDeletions},
	{"replace the claim", 3, slip(replaceClaim)},
	{"delete the claim's former XRs", 2, deleteFormerXRs},
	{"add a resource", 3, addResource},
	{"rename a key, or rename it back", 2, slip(renameKey)},
	{"switch a deletion policy", 1, func(_ *app, t *template) { t.orphan = !t.orphan }},
	{"delete a resource on AWS", 1, func(a *app, t *template) { a.destroy(t); a.provide(a.cluster) }},
	{"delete a resource on AWS and lose its MR", 1, func(a *app, t *template) { a.destroy(t); a.cluster.loseMR(a.mrOf(t)) }},
	{"AWS stops listing the dead", 1, func(a *app, _ *template) { a.aws.forgetTheDead() }},
	{"set lookupRole", 1, func(a *app, _ *template) { a.hasLookupRole = true }},
	{"set carrier: SSMParameter", 1, func(a *app, _ *template) { a.hasSSMCarrier = true }},
	{"restart the function", 1, func(a *app, _ *template) { a.restart() }},
	{"wait for a rehearsal", 3, func(a *app, _ *template) { a.rest() }},
	{"adopt an untagged resource", 2, adoptUntagged},
	{"import an untagged resource", 2, withOverrides(importUntagged)},
	{"keep an import in the manifest", 1, withOverrides(keepImport)},
	{"set onNotFound: Fail, and create", 1, withOverrides(createUnderFail)},
	{"rename a key, with former-key", 2, renameWithFormerKey},
	{"rename the claim, with formerly", 1, moveWithFormerly(renameClaim)},
	{"move to another namespace, with formerly", 1, moveWithFormerly(changeNamespace)},
	{"hand over, with formerScope", 2, handOver},
	{"a neighbour forges annotations, labels and tags", 3, forgeAsNeighbour},
}

// mrOf returns nil if the app's latest XR has no MR for the template.
func (a *app) mrOf(t *template) *mr {
	if family := a.xr.family(); t.level < len(family) {
		return family[t.level].observed(t.key)
	}
	return nil
}

func (a *app) destroy(t *template) {
	if m := a.mrOf(t); m != nil && a.aws.at(m.address()) != nil {
		a.destroyResourceOf(m)
	}
}

func finishDeletions(a *app, _ *template) {
	for _, m := range a.cluster.mrs {
		m.lingers = 0
	}
}

// replaceClaim gives the claim a second XR while the first lives on, as kubectl replace does.
func replaceClaim(a *app, _ *template) {
	if a.shape == claimed {
		a.apply()
	}
}

func deleteFormerXRs(a *app, _ *template) {
	for _, x := range slices.Clone(a.cluster.xrs) {
		if x.app == a && x.parent == nil && x != a.xr {
			a.cluster.deleteXR(x, 1)
		}
	}
}

func addResource(a *app, _ *template) {
	if i := slices.IndexFunc(a.templates, func(t *template) bool { return t.absent }); i >= 0 {
		a.templates[i].absent = false
	}
}

func renameKey(_ *app, t *template) {
	t.formerKey = ""
	if former, isRenamed := strings.CutPrefix(t.key, "new-"); isRenamed {
		t.key = former
	} else {
		t.key = "new-" + t.key
	}
}
