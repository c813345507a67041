package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// In these scenarios a hold lasts until a person acts.

// heldFor is how long a hold is watched, to see that nothing gets past it.
const heldFor = 2 * time.Second

// wantHeld waits for the texts in the condition, and then sees that the part stays held and that AWS is left alone.
func (a *app) wantHeld(ctx context.Context, part string, texts ...string) {
	await(ctx, func() error { return a.showsRecoverable(ctx, "Held", texts...) })
	ids := a.cloud.ids(a.name)
	throughout(heldFor, func() error {
		if a.nudge(ctx); !isHeld(a.mrs(ctx)[part]) {
			return fmt.Errorf("%s is no longer held", part)
		}
		if now := a.cloud.ids(a.name); !slices.Equal(now, ids) {
			return fmt.Errorf("AWS had %v and now has %v", ids, now)
		}
		return a.hasNoNewWrites()
	})
}

// waive runs the command that the hold advises, and then the one that takes its annotation off again.
func (a *app) waive(ctx context.Context) {
	shell := a.newTerminal()
	a.followAdvice(ctx, shell, "Recoverable")
	await(ctx, func() error { return a.showsRecoverable(ctx, "WaiverInPlace") })
	a.followAdvice(ctx, shell, "Recoverable")
	a.settle(ctx)
}

// awaitEvent waits until one of the XR's events has the reason and all the texts.
func (a *app) awaitEvent(ctx context.Context, reason string, texts ...string) {
	xr, err := a.xr(ctx)
	check(err)
	await(ctx, func() error {
		var events corev1.EventList
		err := a.client.List(ctx, &events, client.MatchingFields{"involvedObject.uid": string(xr.GetUID()), "reason": reason})
		if slices.ContainsFunc(events.Items, func(e corev1.Event) bool { return wantTexts(e.Message, texts) == nil }) {
			return nil
		}
		return errors.Join(err, fmt.Errorf("none of the XR's %d events %s has %q", len(events.Items), reason, texts))
	})
}

// wantWrites fails unless exactly these fields were written, and expects no more from now on.
func (a *app) wantWrites(paths ...string) {
	if writes := a.newWrites(); !slices.EqualFunc(writes, paths, func(w write, path string) bool { return w.path == path }) {
		failf("AWS got the writes %v, in place of %v", writes, paths)
	}
	a.writes += len(paths)
}

func differenceAccepted(ctx context.Context, d *drill) string {
	a := d.newClaim("ahead", part{key: "db", kind: database, fields: smallClass}, pair[0])
	a.launch(ctx)
	a.deleteXR(ctx)

	a.parts[0].fields = fieldClass + ": db.r7g.large"
	a.create(ctx)
	a.awaitManaged(ctx, "vpc")
	a.wantHeld(ctx, "db", `"db"`, fieldClass)
	a.wantPrivate(ctx, "db.t4g.micro")
	a.awaitEvent(ctx, "Held", `AWS has "db.t4g.micro"`, `wants "db.r7g.large"`)
	a.waive(ctx)
	a.wantWrites(fieldClass)
	return "held, with both values in the event; " + a.wantRestored(ctx) + " and that one write after the advised command"
}

// heldMRDeleted mends the difference while the MR is terminating. A release would let the provider delete the database.
func heldMRDeleted(ctx context.Context, d *drill) string {
	a := d.newApp("held-deleted", part{key: "db", kind: database, fields: smallClass})
	a.launch(ctx)
	a.deleteXR(ctx)

	a.parts[0].fields, a.parts[0].deletes = fieldClass+": db.r7g.large", true
	a.create(ctx)
	a.wantHeld(ctx, "db", fieldClass)
	a.whileMRLingers(ctx, "db", func() {
		check(a.client.Delete(ctx, a.mrs(ctx)["db"]))
		a.parts[0].fields = smallClass
		a.create(ctx)
	})
	a.awaitRecoverable(ctx, "Recoverable")
	return a.wantRestored(ctx) + " and no write, although the difference was mended while the MR was terminating"
}

// oldMRLingers has a role, which needs no import. The new XR doesn't observe the old MR, but Crossplane applies to it by its name.
func oldMRLingers(ctx context.Context, d *drill) string {
	a := d.newApp("lingering", part{key: "role", kind: role, name: "lingering"})
	a.launch(ctx)
	creations := d.cloud.creations()
	a.whileMRLingers(ctx, "role", func() {
		a.beginDeletion(ctx)
		a.parts[0].deletes = true
		a.create(ctx)
	})
	a.awaitRecoverable(ctx, "Recoverable")
	if d.cloud.creations() != creations {
		failf("the role was deleted, and created again")
	}
	return a.wantRestored(ctx) + " and no creation, although the new XR's policy is to delete"
}

// secretMissing loses a generated password with the MR that owns its Secret.
func secretMissing(ctx context.Context, d *drill) string {
	const generated = ", autoGeneratePassword: true, passwordSecretRef: {namespace: team-a, name: db, key: password}"
	a := d.newClaim("secretive", part{key: "db", kind: database, fields: smallClass + generated})
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "team-a", Name: "db"}}
	loseSecret := func() {
		a.deleteXR(ctx)
		check(client.IgnoreNotFound(d.client.Delete(ctx, secret)))
		a.create(ctx)
		a.wantHeld(ctx, "db", `"team-a/db"`, "is missing")
	}
	a.launch(ctx)
	first := a.workingPassword(ctx)

	loseSecret()
	secret.StringData = map[string]string{"password": first}
	check(d.client.Create(ctx, secret))
	a.wantRestored(ctx)
	a.workingPassword(ctx)

	loseSecret()
	a.waive(ctx)
	if a.workingPassword(ctx) == first {
		failf("the lost password is back")
	}
	a.wantWrites(fieldPassword)
	return "held; " + a.wantRestored(ctx) +
		" and no write once it was back, or a new password that works after the advised command"
}

// workingPassword fails unless the database has the password that is in its Secret.
func (a *app) workingPassword(ctx context.Context) string {
	password, err := a.passwordOf(ctx, asManaged(a.mrs(ctx)["db"]))
	check(err)
	if password == "" || password != a.live(ctx, "db").settings[fieldPassword] {
		failf("the Secret does not have the database's password")
	}
	return password
}

// missingRole has a role, which only the provider can look for.
func missingRole(ctx context.Context, d *drill) string {
	a := d.newApp(
		"roleless",
		part{key: "gone", kind: role, name: "roleless-gone"},
		part{key: "kept", kind: role, name: "roleless-kept"},
	)
	a.input = withOverrides
	a.launch(ctx)
	gone := meta.GetExternalName(a.mrs(ctx)["gone"])
	a.deleteXR(ctx)
	d.cloud.destroy(gone)

	a.input += neverCreating
	a.create(ctx)
	a.awaitManaged(ctx, "kept")
	a.wantHeld(ctx, "gone", `"gone"`, "can't find it on AWS")
	if _, exists := d.cloud.read(gone); exists {
		failf("the role was created under onNotFound: Fail")
	}
	a.waive(ctx)
	return "held and not created, while its sibling was managed; " + a.wantRestored(ctx) + " after the advised command"
}
