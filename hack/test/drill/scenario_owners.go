package main

import "context"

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

	other.input = "scope: staging"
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

	risky := d.newClaim("nested-role", nest("middle", nest("bottom", part{key: "role", kind: role})))
	risky.create(ctx)
	risky.awaitRecoverable(ctx, "ChildNotRecoverable", "middle")
	return seen + "; a grandchild's risk reaches the claim"
}
