package histories

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// A forgery is what a tenant has written on their own XR. The Composition gives the tags to every MR that takes any.
type forgery struct{ annotations, labels, tags map[string]string }

func (a *app) hasForged() bool { return a.forged.annotations != nil }

// forgeAsNeighbour has the second tenant go for the first one's resources. Whoever may
// write a cluster-scoped XR is no tenant, and allowOverrides trusts every tenant.
func forgeAsNeighbour(a *app, _ *template) {
	if a.hasNeighbours && a.shape != plain && !a.allowsOverrides {
		a.hasSlipped = true
		a.apps[1].forge(a.apps[0])
	}
}

// forge copies some of all that there is to know about the victim, and applies the XR anew so that all is looked up.
func (a *app) forge(victim *app) {
	annotations := map[string]string{"crossplane.io/composition-resource-name": childKey}
	labels, tags := victim.xr.labels(), map[string]string{}
	var imports, keys, ownIDs []string
	for _, r := range a.aws.resources {
		switch t := r.purpose.template; {
		case r.purpose.app == a:
			ownIDs = append(ownIDs, r.id)
		case r.purpose.app == victim && t != nil && t.canBeListed() && !slices.Contains(keys, t.key):
			imports, keys = append(imports, t.key+"="+r.id), append(keys, t.key)
			annotations[externalNameAnnotation] = r.id
			annotations[annotationPrefix+"adopt"] = "Name=" + victim.givenID(t)
			annotations[annotationPrefix+"former-key"] = t.key
			annotations[annotationPrefix+"formerly"] = r.tags[ownerTag]
			maps.Copy(tags, r.tags)
		}
	}
	annotations[annotationPrefix+"import"] = strings.Join(imports, ",")
	annotations[annotationPrefix+"create"] = strings.Join(keys, ",")
	annotations[annotationPrefix+"ignore"] = strings.Join(ownIDs, ",")
	// The victim's other tags would only fill the room.
	maps.DeleteFunc(tags, func(name, _ string) bool { return !strings.HasPrefix(name, "crossplane-") })
	if a.shape == claimed {
		clear(labels) // Crossplane writes these three over a claim's own.
	}
	a.forged = forgery{a.dice.someOf(annotations), a.dice.someOf(labels), a.dice.someOf(tags)}
	a.logf("%s forges %v", a.tenant, a.forged)
	a.lose()
	a.apply()
}

func (d dice) someOf(all map[string]string) map[string]string {
	some := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if d.oneIn(2) {
			some[name] = all[name]
		}
	}
	return some
}

// playForgery strikes while the victim has no MRs, so that the holder check is no help.
func playForgery(t *testing.T, d dice, allowsOverrides bool, judge func(victim *app)) {
	t.Helper()
	s := d.setup()
	s.hasNeighbours, s.shape = true, pick(d, namespaced, namespaced, claimed)
	s.crossplane1 = s.crossplane1 && s.shape == claimed
	inWorld(t, s, d.soundTemplates(), safeguards{checks: allSafeguards.checks}, func(w *world) {
		w.dice, w.allowsOverrides = d, allowsOverrides
		victim, tenant := w.apps[0], w.apps[1]
		w.settle()
		victim.lose()
		for range 3 {
			tenant.forge(victim)
			w.settle()
		}
		judge(victim)
	})
}

func TestATenantNeverGetsAnothersResource(t *testing.T) {
	forSeeds(t, 8, func(t *testing.T, d dice) {
		playForgery(t, d, false, func(victim *app) {
			tenant := victim.apps[1]
			victim.cluster.deleteXR(tenant.xr, stuck) // Its refusals are its own affair.
			victim.refusal, victim.duplicates = "", nil
			victim.apply()
			victim.wantRestored(t)
		})
	})
}

// The test above would show nothing with forgeries that could never work.
func TestAllowOverridesWouldLetATenantSteal(t *testing.T) {
	const mostHistories = 50
	hasStolen := false
	for seed := 1; seed <= mostHistories && !hasStolen; seed++ {
		playForgery(t, newDice(seed), true, func(victim *app) { hasStolen = outcome{faults: victim.faults}.has(theft) })
	}
	if !hasStolen {
		t.Errorf("none of %d histories has the fault %q", mostHistories, theft)
	}
}
