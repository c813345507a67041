package main

import (
	"context"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"function-aws-importer/function/aws/fake"
)

// These scenarios are for the holder, liveness and account checks.

// firstXRAlive loses only the claim, so the one that replaces it gets a second XR.
func firstXRAlive(ctx context.Context, d *drill) string {
	a := d.newClaim("replaced", part{key: "zone", kind: zone})
	a.launch(ctx)
	first, err := a.xr(ctx)
	check(err)
	holder := a.mrs(ctx)["zone"].GetName()
	a.pause(ctx)
	check(d.forceDelete(ctx, a.top()))

	a.create(ctx)
	a.wantRefused(ctx, fmt.Sprintf("the MR %q of the XR %q", holder, first.GetName()))
	a.wantPrivate(ctx, first.GetName())

	check(d.client.Delete(ctx, first))
	a.awaitRecoverable(ctx, "Recoverable")
	return "refused, naming the holder; " + a.wantRestored(ctx) + " once it was gone"
}

// stillTerminating takes both of the ways out that the refusal names.
func stillTerminating(ctx context.Context, d *drill) string {
	// No liveness check could help: the resources exist until their MRs are gone.
	a := d.newClaim("terminating", part{key: "vpc", kind: vpc, deletes: true}, part{key: "group", kind: group, deletes: true})
	a.launch(ctx)

	old := a.applyAgainTooSoon(ctx)
	for _, mr := range old {
		check(d.patch(ctx, mr, "{spec: {"+keeping(vpc)+"}}"))
	}
	a.awaitRecoverable(ctx, "Recoverable")
	d.stall(ctx, old, false)
	d.awaitGone(ctx, old)
	kept := a.wantRestored(ctx)

	old = a.applyAgainTooSoon(ctx)
	a.shunFormerNames()
	d.stall(ctx, old, false)
	a.awaitRecoverable(ctx, "Recoverable")
	return "refused; " + kept + " once they were Orphan, or " + a.wantReplaced(ctx) + " once they were gone"
}

// applyAgainTooSoon deletes and applies the app, wants a refusal, and returns the old MRs, which stay terminating.
func (a *app) applyAgainTooSoon(ctx context.Context) []*object {
	old := a.allMRs(ctx)
	a.stall(ctx, old, true)
	a.beginDeletion(ctx)
	a.create(ctx)
	a.wantRefused(ctx, "the terminating MR", old[0].GetName(), "kubectl patch")
	return old
}

// deletedButListed would leave the rule with the dead group's id for good, if that were imported even for a moment.
func deletedButListed(ctx context.Context, d *drill) string {
	inGroup := part{key: "rule", kind: rule, fields: "securityGroupIdSelector: {matchControllerRef: true}", deletes: true}
	a := d.newClaim("dead", part{key: "group", kind: group, deletes: true}, inGroup)
	a.launch(ctx)
	dead := meta.GetExternalName(a.mrs(ctx)["group"])
	a.deleteXR(ctx)
	a.shunFormerNames()

	a.create(ctx)
	var resolved string
	await(ctx, func() error {
		if resolved = textAt(a.mrs(ctx)["rule"], forProvider+fieldGroup); resolved == "" {
			return fmt.Errorf("the rule has no %s", fieldGroup)
		}
		return nil
	})
	if resolved == dead {
		failf("the rule refers to the deleted group %s", dead)
	}
	seen := a.wantReplaced(ctx)
	if tag := tagOf(a.mrs(ctx)["group"], "crossplane-replaces"); tag != dead {
		failf("the new group replaces %q, not %s", tag, dead)
	}
	return seen + ", and the rule is in the new group"
}

// anotherAccount rebuilds without lookupRole, so that the lookup would find nothing.
func anotherAccount(ctx context.Context, d *drill) string {
	a := d.newApp("abroad", twoAccounts...)
	a.input = withLookupRole
	a.launch(ctx)
	a.deleteXR(ctx)

	a.input = prod
	a.create(ctx)
	a.wantRefused(ctx, otherAccount, fake.DefaultAccount, "lookupRole")

	a.input = withLookupRole
	a.create(ctx)
	return "refused, naming both accounts; " + a.wantRestored(ctx) + " with lookupRole"
}

// busyProviderConfig matters because Crossplane watches whatever the function has asked for.
func busyProviderConfig(ctx context.Context, d *drill) string {
	settled, withRole := d.newApp("calm", pair...), d.newApp("calm-role", twoAccounts...)
	withRole.input = withLookupRole
	settled.launchAndRebuild(ctx)
	withRole.launchAndRebuild(ctx)
	if listings := d.listingsWhileConfigsChange(ctx); listings > 0 {
		failf("settled XRs made %d listings", listings)
	}

	// An MR that is still being created is looked up in every reconcile.
	slow := d.newApp("slow", part{key: "vpc", kind: vpc, annotations: map[string]string{annotationStalled: "true"}})
	slow.create(ctx)
	slow.awaitRecoverable(ctx, "Creating")
	// Crossplane retries an XR that is not ready, ever more rarely, so a quiet spell must come soon.
	var spells []int
	for range 5 {
		if spells = append(spells, d.listingsWhileConfigsChange(ctx)); spells[len(spells)-1] == 0 {
			return fmt.Sprintf("no listing in %d changes, for settled XRs or one that is creating", configChanges)
		}
	}
	failf("an XR that is creating made %v listings in spells of %d changes", spells, configChanges)
	return ""
}

const configChanges = 40

// listingsWhileConfigsChange counts users up, as the provider does for each MR that comes or goes.
func (d *drill) listingsWhileConfigsChange(ctx context.Context) int {
	before := d.cloud.listings()
	for users := range configChanges {
		for _, name := range []string{"default", "other-account"} {
			status := mergePatch(fmt.Sprintf("{status: {users: %d}}", users))
			check(d.client.Status().Patch(ctx, providerConfig.object("", name), status))
		}
		time.Sleep(pollInterval)
	}
	return d.cloud.listings() - before
}
