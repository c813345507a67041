package main

import (
	"context"
	"errors"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"function-aws-importer/function/aws/fake"
)

// In these scenarios the provider, AWS, the function or the user does something at a bad moment.

func stuckRule(ctx context.Context, d *drill) string {
	a := d.newApp("stuck", part{key: "rule", kind: rule, name: "ssh"})
	a.launch(ctx)
	a.deleteXR(ctx)
	a.unwatch()
	a.input = ""
	a.create(ctx)
	await(ctx, func() error {
		if mr := a.mrs(ctx)["rule"]; mr == nil || meta.GetExternalName(mr) != stub {
			return errors.New("the provider has not leaked the stub")
		}
		return nil
	})
	a.input = prod
	a.create(ctx)
	// That brings back an earlier revision, and Crossplane 1 reacts only to a new one.
	a.nudge(ctx)
	return a.wantRestored(ctx) + " once the step was added"
}

func troubledRestore(ctx context.Context, d *drill) string {
	const serverError = "InternalServiceException"
	a := d.newApp("troubled", network...)
	a.launch(ctx)
	a.deleteXR(ctx)
	d.cloud.duringACall(ctx, func() { a.create(ctx) }, func() {
		d.cloud.api.SetFaults(fake.Fault{Error: serverError})
		d.startImporter()
	})
	a.wantRefused(ctx, serverError)
	d.cloud.api.SetFaults(fake.Fault{Error: "ThrottledException", Times: 3})
	return a.wantRestored(ctx) + "; no MR while AWS failed"
}

// idChanged has the provider replace an imported VPC while the function still holds its old id.
func idChanged(ctx context.Context, d *drill) string {
	a := d.newApp("changed", pair...)
	a.launchAndRebuild(ctx)
	mr := a.mrs(ctx)["vpc"]
	slot, old := slotOf(mr), meta.GetExternalName(mr)
	trigger := func() {
		// With its XR paused, the MR is gone before the next call begins.
		a.pause(ctx)
		sibling := a.mrs(ctx)["group"]
		check(d.client.Delete(ctx, sibling))
		d.awaitGone(ctx, []*object{sibling})
		a.resume(ctx)
	}
	d.cloud.duringACall(ctx, trigger, func() {
		d.witness.release(slot)
		d.cloud.destroy(old)
		a.annotate(ctx, mr, "example.org/look-again", "now")
		await(ctx, func() error {
			if a.names[slot] = meta.GetExternalName(a.mrs(ctx)["vpc"]); a.names[slot] == old {
				return errors.New("the provider has not replaced the VPC")
			}
			return d.witness.expect(slot, a.names[slot])
		})
		a.ids = d.cloud.ids(a.name)
	})
	a.wantRestored(ctx)
	return a.rebuild(ctx) + "; the new id stayed, and won over the dead one in a rebuild"
}
