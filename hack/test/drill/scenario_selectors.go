package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// In these scenarios an MR refers to others, which come back in another order than they were created in.

const (
	siblings   = "{matchControllerRef: true}"
	smallClass = fieldClass + ": db.t4g.micro"
	// managing is added to an Input to turn the holds off.
	managing = ", onImport: Manage"
)

var (
	threeGroups  = []part{{key: "a", kind: group}, {key: "b", kind: group}, {key: "c", kind: group}}
	threeSubnets = []part{{key: "east", kind: subnet}, {key: "west", kind: subnet}, {key: "north", kind: subnet}}
	inAllGroups  = part{key: "db", kind: database, fields: smallClass + ", vpcSecurityGroupIdSelector: " + siblings}
	inAnyGroup   = part{key: "rule", kind: rule, fields: "securityGroupIdSelector: " + siblings}
	inAllSubnets = part{key: "eks", kind: cluster, fields: "vpcConfig: {subnetIdSelector: " + siblings + "}"}
	// selecting has a selector for a list, and one that may choose any of three.
	selecting = append([]part{inAllGroups, inAnyGroup}, threeGroups...)
)

// awaitItems waits until AWS has a list of that length in the part's field.
func (a *app) awaitItems(ctx context.Context, part, path string, want int) {
	await(ctx, func() error {
		if list := a.live(ctx, part).settings[path]; list == "" || strings.Count(list, ",")+1 != want {
			return fmt.Errorf("%s has [%s] in %s, in place of %d items", part, list, path, want)
		}
		return nil
	})
}

func selectorsWithinAnXR(ctx context.Context, d *drill) string {
	a := d.newClaim("selecting", selecting...)
	a.launch(ctx)
	a.awaitItems(ctx, "db", fieldGroups, len(threeGroups))
	return a.rebuild(ctx) + " and no write, for a list and for one of three"
}

// deletedMidway takes an MR away after Crossplane has observed it, and before the apply. It needs stale-apply-policy.yaml.
func deletedMidway(ctx context.Context, d *drill) string {
	a := d.newApp("midway", selecting...)
	a.launch(ctx)
	lose := func(part string) {
		mr := a.mrs(ctx)[part]
		check(d.client.Delete(ctx, mr))
		d.awaitGone(ctx, []*object{mr})
	}
	// The lookup for one lost MR keeps the function busy while the other goes.
	trigger := func() {
		a.pause(ctx)
		lose("db")
		a.resume(ctx)
	}
	// The API server's count shows the refusal. The XR's event may not: Crossplane 1 sends so many that its client drops some.
	shell := d.newTerminal()
	const counter = `policy_check_total.*"deny".*"aws-importer-stale-apply"`
	denials := func() string { return shell.run(ctx, 0, "kubectl get --raw /metrics | sed -n '/"+counter+"/p'") }
	before := denials()
	d.cloud.duringACall(ctx, trigger, func() { lose("rule") })
	await(ctx, func() error {
		if denials() == before {
			return errors.New("the policy has denied no apply")
		}
		return nil
	})
	a.nudge(ctx) // Crossplane 1 doesn't see an MR go.
	return "the stale apply was refused; then " + a.wantRestored(ctx) + " and no write"
}

func selectorInsideABlock(ctx context.Context, d *drill) string {
	a := d.newClaim("in-a-block", append([]part{inAllSubnets}, threeSubnets...)...)
	a.input = withRegion
	a.launch(ctx)
	a.awaitItems(ctx, "eks", fieldSubnets, len(threeSubnets))
	a.deleteXR(ctx)

	// With only one subnet back, the selector would give a short list.
	a.parts = a.parts[:2]
	a.create(ctx)
	a.awaitManaged(ctx, "eks")
	a.parts = a.parts[:1+len(threeSubnets)]
	a.create(ctx)
	a.nudge(ctx) // That brought back an earlier revision, and Crossplane 1 reacts only to a new one.
	return a.wantRestored(ctx) + " and no write, although two of three subnets came late"
}

func selectorAcrossXRs(ctx context.Context, d *drill) string {
	shared := part{key: "shared", kind: group}
	early, late := d.newApp("across-early", shared), d.newApp("across-late", shared)
	byLabel := fmt.Sprintf(", vpcSecurityGroupIdSelector: {matchLabels: {%s: shared}}", labelPart)
	a := d.newApp("across", part{key: "db", kind: database, fields: smallClass + byLabel})
	for _, each := range []*app{early, late, a} {
		each.launch(ctx)
	}
	a.awaitItems(ctx, "db", fieldGroups, 2)
	late.deleteXR(ctx)
	a.rebuild(ctx)
	late.create(ctx)
	late.wantRestored(ctx)
	return a.wantRestored(ctx) + " and no write, although one of two groups came after the release"
}

func selectorFromALaterStage(ctx context.Context, d *drill) string {
	a := d.newApp(
		"staged",
		part{key: "vpc", kind: vpc, sharesID: true},
		threeGroups[0],
		part{key: "b", kind: group, after: "vpc"},
	)
	a.launch(ctx)
	a.parts = append(a.parts, inAllGroups)
	a.launch(ctx)
	a.awaitItems(ctx, "db", fieldGroups, 2)
	a.deleteXR(ctx)

	resume := d.provider.delay(a.slot("vpc"))
	a.create(ctx)
	if a.awaitManaged(ctx, "db"); a.mrs(ctx)["b"] != nil {
		failf("the later stage did not wait for the VPC")
	}
	resume()
	return a.wantRestored(ctx) + " and no write, although one of two groups came after the release"
}

// listFilledIn has no selector. The database is observed first, while the Composition has no list for it at all.
func listFilledIn(ctx context.Context, d *drill) string {
	a := d.newApp("filled-in", slices.Clone(threeGroups)...)
	db := part{key: "db", kind: database, fields: smallClass}
	for i, p := range a.parts {
		a.parts[i].sharesID, db.groups = true, append(db.groups, p.key)
	}
	a.parts = append(a.parts, db)
	a.launch(ctx)
	a.awaitItems(ctx, "db", fieldGroups, len(threeGroups))
	a.remember(ctx)
	a.deleteXR(ctx)

	var resumes []func()
	for _, key := range db.groups {
		resumes = append(resumes, d.provider.delay(a.slot(key)))
	}
	a.create(ctx)
	a.awaitObserved(ctx, "db")
	for i, resume := range resumes {
		throughout(time.Second, a.hasNoNewWrites)
		resume()
		a.awaitObserved(ctx, db.groups[i])
	}
	return a.wantRestored(ctx) + " and no write, while the list grew from none to three"
}

func hundredRebuilds(ctx context.Context, d *drill) string {
	const xrs, rounds = 20, 5
	f := d.launchFleet(ctx, "hundred", xrs, selecting...)
	for range rounds {
		f.delete(ctx)
		f.create(ctx)
		for _, a := range f.apps {
			a.wantRestored(ctx)
		}
	}
	f.delete(ctx)
	f.compose(ctx, prod+managing)
	if f.create(ctx); f.harmed() == 0 {
		failf("the control made no wrong write in %d rebuilds, so the drill proves less than it should", xrs)
	}
	return fmt.Sprintf(
		"no write and no MR left held in %d; with onImport: Manage, a wrong write in %d of %d",
		xrs*rounds,
		f.harmed(),
		xrs,
	)
}
