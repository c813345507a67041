package main

import (
	"context"
	"strings"
)

// In these scenarios resources look alike, and each must return to its own XR.

func twoNamespaces(ctx context.Context, d *drill) string {
	parts := []part{{key: "named", kind: teamGroup, name: "db"}, {key: "generated", kind: teamGroup}}
	a, b := d.newTeamApp("team-a", "db", parts...), d.newTeamApp("team-b", "db", parts...)
	a.launch(ctx)
	b.launch(ctx)
	if a.ids = b.ids; len(a.ids) != 2*len(parts) {
		failf("two teams have the resources %v", a.ids)
	}
	a.deleteXR(ctx)
	b.rebuild(ctx)
	a.create(ctx)
	return a.wantRestored(ctx) + ", each team its own"
}

func twoClaims(ctx context.Context, d *drill) string {
	a, b := d.newClaim("namesake-a", pair...), d.newClaim("namesake-b", pair...)
	a.newName, b.newName, b.namespace = "namesake", "namesake", "team-b"
	a.launch(ctx)
	// With no MR to hold a's resources, only their tags keep b from taking them.
	a.deleteXR(ctx)
	if b.launch(ctx); len(b.ids) != len(pair) {
		failf("the second claim made %v, and its MRs have %v", b.ids, b.names)
	}
	b.rebuild(ctx)
	a.create(ctx)
	return a.wantRestored(ctx) + ", each team its own"
}

func secondScope(ctx context.Context, d *drill) string {
	parts := append([]part{{key: "named", kind: group, name: "scoped"}}, network...)
	a, other := d.newApp("scoped", parts...), d.newApp("scoped", parts...)
	a.launch(ctx)
	a.deleteXR(ctx)
	a.unwatch()

	other.input = "scope: staging, otherScopes: [prod]"
	other.launch(ctx)
	if a.ids = other.ids; len(a.ids) != 2*len(parts) {
		failf("two scopes have the resources %v", a.ids)
	}
	other.deleteXR(ctx)
	for slot, name := range a.names {
		d.witness.insist(slot, name)
	}
	a.create(ctx)
	return a.wantRestored(ctx) + ", each scope its own"
}

// mistypedScope has nothing else set: no onNotFound, and no annotation.
func mistypedScope(ctx context.Context, d *drill) string {
	const typo = "scope: prdo"
	a := d.newClaim("typo", append([]part{{key: "role", kind: role}}, network...)...)
	a.launch(ctx)

	a.input = typo
	a.create(ctx)
	a.awaitRecoverable(ctx, "ScopeChanged", `"prod"`)
	a.deleteXR(ctx)
	a.create(ctx)
	a.wantRefused(ctx, `under the scope "prod"`, "otherScopes")

	a.input = prod
	a.create(ctx)
	a.nudge(ctx) // That brought back an earlier revision, and Crossplane 1 reacts only to a new one.
	return "the live XR kept its tags, and the restore was refused; then " + a.wantRestored(ctx)
}

// twinIsNew runs the commands that the XR's conditions advise, as they are printed.
func twinIsNew(ctx context.Context, d *drill) string {
	a, twin, shell := d.newApp("twin", pair...), d.newApp("twin", pair...), d.newTerminal()
	a.launch(ctx)
	a.deleteXR(ctx)
	a.unwatch()

	twin.input = "scope: staging"
	twin.create(ctx)
	twin.wantRefused(ctx, "If it is really new")
	twin.followAdvice(ctx, shell, "Synced")
	twin.awaitRecoverable(ctx, "WaiverInPlace")
	twin.followAdvice(ctx, shell, "Recoverable")
	twin.remember(ctx)
	if len(twin.ids) != 2*len(pair) {
		failf("two scopes have the resources %v", twin.ids)
	}
	return "refused; created after one command, and recoverable after a second"
}

// followAdvice runs the last command in the message of one of the XR's conditions.
func (a *app) followAdvice(ctx context.Context, shell *terminal, conditionType string) {
	xr, err := a.xr(ctx)
	check(err)
	message := conditionOf(xr, conditionType).Message
	start := strings.LastIndex(message, "kubectl ")
	if start < 0 {
		failf("there is no command in %q", message)
	}
	shell.run(ctx, 0, message[start:])
}

func nest(key string, parts ...part) part { return part{key: key, kind: layer, parts: parts} }

// nestedXRs has VPCs with the same key and labels, which only the XRs above them tell apart.
func nestedXRs(ctx context.Context, d *drill) string {
	leaf := part{key: "vpc", kind: vpc}
	data := nest("data", leaf)
	// Its child can't tell from the name that this is not the top XR.
	namesake := nest("namesake", data)
	namesake.namedAfterParent = true
	a := d.newClaim("nested", leaf, data, namesake, nest("left", data), nest("deep", nest("b", nest("c", data))))
	seen := a.launchAndRebuild(ctx)

	risky := d.newClaim("nested-role", nest("middle", nest("bottom", part{key: "association", kind: association})))
	risky.create(ctx)
	risky.awaitRecoverable(ctx, "ChildNotRecoverable", "middle")
	return seen + "; a grandchild's risk reaches the claim"
}
