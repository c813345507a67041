package main

import (
	"context"
	"fmt"
)

// In these scenarios something is lost, and must come back.

func mrDeleted(ctx context.Context, d *drill) (seen string) {
	named := part{key: "named", kind: group, name: "named"}
	a := d.newApp("deleted", named, part{key: "vpc", kind: vpc}, part{key: "association", kind: association})
	a.launch(ctx)
	// Each MR goes ten times alone, and ten times with the others.
	for range 10 {
		for _, p := range a.parts {
			a.deleteMRs(ctx, p)
			a.wantRestored(ctx)
		}
		a.deleteMRs(ctx, a.parts...)
		seen = a.wantRestored(ctx)
	}
	return seen + " after each of 60 deletions"
}

func (a *app) launchAndRebuild(ctx context.Context) string {
	a.launch(ctx)
	return a.rebuild(ctx)
}

func xrRecreated(ctx context.Context, d *drill) string {
	parts := []part{{key: "group", kind: group, name: "web"}, {key: "rule", kind: rule, name: "https"}}
	return d.newApp("fixed", parts...).launchAndRebuild(ctx)
}

func claimRecreated(ctx context.Context, d *drill) string {
	return d.newClaim("claimed", pair...).launchAndRebuild(ctx)
}

func networkRecreated(ctx context.Context, d *drill) string {
	return d.newApp("network", network...).launchAndRebuild(ctx)
}

func zoneRecreated(ctx context.Context, d *drill) string {
	return d.newApp("zone", part{key: "zone", kind: zone}).launchAndRebuild(ctx)
}

func regionsAndAccounts(ctx context.Context, d *drill) string {
	a := d.newApp("spread", append([]part{{key: "west", kind: vpc, region: "us-west-2"}}, twoAccounts...)...)
	a.input = withLookupRole
	return a.launchAndRebuild(ctx)
}

// loneRole has a role, which AWS doesn't list, under a generated name, and no sibling to record that name.
func loneRole(ctx context.Context, d *drill) string {
	return d.newClaim("lone", part{key: "role", kind: role}).launchAndRebuild(ctx) + ", by the name that the function gave"
}

func loneRecord(ctx context.Context, d *drill) string {
	a := d.newClaim("lone-record", part{key: "association", kind: association})
	a.create(ctx)
	a.awaitRecoverable(ctx, "NoCarrier")
	a.input, a.added = withCarrier, []kind{parameter}
	return a.launchAndRebuild(ctx) + "; NoCarrier without it"
}

func loneTeamRole(ctx context.Context, d *drill) string {
	a := d.newTeamApp("team-b", "lone-team", part{key: "role", kind: teamRole})
	a.input, a.added = withCarrier, []kind{teamParameter}
	return a.launchAndRebuild(ctx)
}

func etcdWiped(ctx context.Context, d *drill) string {
	parts := append([]part{{key: "zone", kind: zone}}, network...)
	control := d.newApp("control", parts...)
	control.input = ""
	apps := []*app{d.newApp("wiped", parts...), d.newClaim("wiped-claim", pair...)}
	if !d.isV1() {
		apps = append(apps, d.newTeamApp("team-b", "wiped-team", part{key: "group", kind: teamGroup}))
	}
	for _, a := range append(apps, control) {
		a.launch(ctx)
	}
	control.unwatch()
	d.stopPlane()
	d.startPlane(ctx)
	for _, a := range append(apps, control) {
		a.create(ctx)
	}
	restored := 0
	for _, a := range apps {
		a.wantRestored(ctx)
		restored += len(a.ids)
	}
	return fmt.Sprintf("the same ids (%d); without the step, %s", restored, control.wantDuplicates(ctx))
}
