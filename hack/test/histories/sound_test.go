package histories

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// These tests have one account, and an AWS that lists what it should. There the function owes more than honest lights.

// soundTemplates give each XR a carrier, in any stage.
func (d dice) soundTemplates() []template {
	templates := d.templates()
	for level := range xrKinds {
		isHere := func(t template) bool { return t.level == level }
		carries := func(t template) bool { return isHere(t) && t.kind.arn != "" && t.kind != ipSet }
		if slices.ContainsFunc(templates, isHere) && !slices.ContainsFunc(templates, carries) {
			templates = append(templates, template{id: 10 + level, key: "carrier", kind: vpc, level: level, stage: d.IntN(3)})
		}
	}
	return templates
}

// forSeeds plays a share of -histories.
func forSeeds(t *testing.T, oneIn int, test func(*testing.T, dice)) {
	t.Helper()
	for seed := *firstSeed; seed < *firstSeed+max(*histories/oneIn, 1); seed++ {
		if test(t, newDice(seed)); t.Failed() {
			t.Fatalf("that was with -first-seed=%d -histories=1", seed)
		}
	}
}

func (a *app) loseSome(d dice) {
	if d.oneIn(2) {
		a.lose()
		a.apply()
	}
	for _, t := range a.templates {
		if d.oneIn(2) {
			a.cluster.loseMR(a.mrOf(t))
		}
	}
}

func (w *world) fail(t *testing.T, format string, args ...any) {
	t.Helper()
	t.Errorf("%s\n%s", fmt.Sprintf(format, args...), strings.Join(w.log, "\n"))
}

func (a *app) wantRestored(t *testing.T) {
	t.Helper()
	a.settle()
	if a.refusal != "" || len(a.duplicates)+len(a.faults) > 0 {
		a.fail(t, "refusal: %q, duplicates: %q, faults: %q", a.refusal, a.duplicates, a.faults)
		return
	}
	for _, template := range a.templates {
		m, made := a.mrOf(template), a.aws.madeFor(purpose{a, template})
		if m == nil || !slices.Equal(made, []*resource{m.seen}) {
			a.fail(t, "%q has no MR, or AWS has %d resources for it", template.key, len(made))
		}
	}
}

func TestASoundXRIsRecoverableAndAlwaysComesBack(t *testing.T) {
	forSeeds(t, 5, func(t *testing.T, d dice) {
		s := d.setup()
		s.hasNeighbours = true
		inWorld(t, s, d.soundTemplates(), allSafeguards, func(w *world) {
			w.rest()
			for _, a := range w.apps {
				if a.wantRestored(t); !a.isGreen() {
					w.fail(t, "a sound XR is not recoverable: %s", a.xr.condition.message)
				}
			}
			for range 1 + d.IntN(3) {
				a := pick(d, w.apps...)
				// A key that is deleted beside living data is rightly refused.
				if t := pick(d, w.templates...); d.oneIn(2) && t.kind != key {
					a.destroy(t)
				}
				a.loseSome(d)
				a.wantRestored(t)
			}
		})
	})
}

// A refusal keeps every promise, so only this shows that steering gets anywhere.
func TestASoundXRKeepsItsResourcesWhenSteered(t *testing.T) {
	steers := []func(*app, *template){
		func(a *app, t *template) { adoptUntagged(a, &template{kind: vpc, level: t.level}) },
		withOverrides(importUntagged),
		withOverrides(func(a *app, t *template) { createUnderFail(a, t); a.addTemplateLike(t) }),
		renameWithFormerKey,
		moveWithFormerly(renameClaim),
		moveWithFormerly(changeNamespace),
		handOver,
	}
	forSeeds(t, 4, func(t *testing.T, d dice) {
		templates := d.soundTemplates()
		for i := range templates {
			templates[i].orphan = true // Else a renamed key is refused, lest its former MR delete it.
		}
		inWorld(t, d.setup(), templates, safeguards{checks: allSafeguards.checks}, func(w *world) {
			a := w.apps[0]
			a.wantRestored(t)
			pick(d, steers...)(a, pick(d, w.templates...))
			a.wantRestored(t)
			a.loseSome(d)
			a.wantRestored(t)
		})
	})
}

func TestRecoverableIsRightEvenBeforeARehearsal(t *testing.T) {
	played, restored := 0, 0
	forSeeds(t, 1, func(t *testing.T, d dice) {
		s, templates := d.setup(), d.soundTemplates()
		if s.noScope = d.oneIn(3); d.oneIn(2) {
			templates = d.templates()
			d.hinderTags(templates)
		}
		inWorld(t, s, templates, safeguards{checks: allSafeguards.checks}, func(w *world) {
			played++
			w.advance(1 + d.IntN(20))
			w.reconcileAll()
			if a := w.apps[0]; a.xr.condition.isTrue {
				restored++
				a.lose()
				a.apply()
				a.wantRestored(t)
			}
		})
	})
	if played >= minHistories && restored < played/10 {
		t.Errorf("only %d of %d cases were recoverable, too few to show anything", restored, played)
	}
}

func TestWithNoScopeARebuildIsRefusedNotDuplicated(t *testing.T) {
	forSeeds(t, 3, func(t *testing.T, d dice) {
		s, templates := d.setup(), d.soundTemplates()
		s.noScope = true
		for i := range templates {
			templates[i].pinned = false
		}
		inWorld(t, s, templates, allSafeguards, func(w *world) {
			w.apps[0].wantRestored(t)
			w.apps[0].loseSome(d)
			if w.settle(); len(w.duplicates) > 0 {
				w.fail(t, "duplicates: %q", w.duplicates)
			}
		})
	})
}

func TestNinetyRulesSpreadOverThreeGroups(t *testing.T) {
	var templates []template
	for i := range 93 {
		r := template{id: i, key: fmt.Sprint("rule-", i), kind: rule}
		if i < 3 {
			r.key, r.kind, r.userTags = fmt.Sprint("group-", i), group, 10
		}
		templates = append(templates, r)
	}
	inWorld(t, setup{shape: claimed}, templates, allSafeguards, func(w *world) {
		a := w.apps[0]
		a.wantRestored(t)
		a.lose()
		a.apply()
		a.wantRestored(t)
	})
}

// Its owner, and so its planned tags, differ between the calls of one reconcile until all its ancestors have come.
func TestADeeplyNestedXRIsRehearsed(t *testing.T) {
	templates := []template{{key: "vpc", kind: vpc, pinned: true, level: 2}}
	inWorld(t, setup{childNaming: fromXR}, templates, allSafeguards, func(w *world) {
		if w.rest(); !w.apps[0].isGreen() {
			t.Errorf("got %q", w.apps[0].mrOf(w.templates[0]).parent.condition.message)
		}
	})
}
