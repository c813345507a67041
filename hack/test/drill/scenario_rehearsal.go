package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"function-aws-importer/function/aws/fake"
)

// firstRehearsal has the default period, and leaves the XR alone: only the function's TTL brings the reconciles that it needs.
func firstRehearsal(ctx context.Context, d *drill) string {
	d.startImporter("--rehearse-every=1h")
	a := d.newClaim("first-rehearsal", nest("middle", nest("bottom", pair...)), pair[0])
	a.create(ctx)
	a.awaitTrue(ctx, "Ready")
	begin := time.Now()
	await(ctx, func() error { return a.showsRecoverable(ctx, "NotRehearsed") })
	if status := a.recoverable(ctx).Status; status != metav1.ConditionUnknown {
		failf("NotRehearsed has the status %s", status)
	}
	await(ctx, func() error { return a.showsRecoverable(ctx, "Recoverable", "AWS has confirmed") })
	return fmt.Sprintf("three levels were Unknown, and confirmed %.0f s after they were ready", time.Since(begin).Seconds())
}

// rehearsalFails changes only AWS, so nothing in the cluster could tell that a rebuild would be refused.
func rehearsalFails(ctx context.Context, d *drill) string {
	const often, confirmed = "--rehearse-every=1s", "AWS has confirmed"
	d.startImporter(often)
	a := d.newClaim("rehearsed", twoAccounts...)
	a.input = withLookupRole
	a.launch(ctx)
	a.awaitRecoverable(ctx, "Recoverable", confirmed)

	twin := d.cloud.clone(meta.GetExternalName(a.mrs(ctx)["other"]))
	a.awaitRecoverable(ctx, "RehearsalFailed", `"other"`, "a second match")
	a.wantPrivate(ctx, twin)

	// A new process remembers nothing and gets no answer, so only the XR's condition holds the failure.
	d.cloud.api.SetFaults(fake.Fault{Error: "InternalServiceException"})
	d.startImporter(often)
	a.awaitListing(ctx)
	throughout(3*time.Second, func() error {
		a.nudge(ctx)
		// If the restart cut a call short, Crossplane has erased the condition. It must not turn true.
		if c := a.recoverable(ctx); !slices.Contains([]string{"RehearsalFailed", "FatalError", "NotRehearsed"}, c.Reason) {
			return fmt.Errorf("after the restart it shows %s: %s", c.Reason, c.Message)
		}
		return nil
	})

	d.cloud.destroy(twin)
	d.cloud.api.SetFaults()
	a.awaitRecoverable(ctx, "Recoverable", confirmed)
	return "confirmed, failed on a twin, held over a restart, confirmed again; then " + a.rebuild(ctx)
}
