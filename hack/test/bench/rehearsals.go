package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws/fake"
)

const rehearsedXRs = 900

// rehearsals has every XR due at once, while AWS throttles so that no rehearsal ends.
func (b *bench) rehearsals(ctx context.Context) error {
	xrs := networks(0, rehearsedXRs, 1, generatedNames, settled)
	aws, function := slowAWS(holdings(xrs...)), b.function
	aws.SetFaults(fake.Fault{Error: "ThrottledException"})
	function.args = []string{"--rehearse-every=1s", "--timeout=10m"}
	c, err := function.start(ctx, aws)
	if err != nil {
		return err
	}
	defer c.stop()
	release := &fnv1.Resource{Resource: parse(`{"apiVersion": "helm.crossplane.io/v1beta1", "kind": "Release",
		"spec": {"forProvider": {"values": "` + strings.Repeat("x", 100_000) + `"}}}`)}
	status := parse(`{"conditions": [{"type": "Recoverable", "status": "Unknown", "reason": "NotRehearsed"}]}`)
	// The first reconcile of each XR makes its rehearsal due, and the second starts it.
	for range 2 {
		var all errgroup.Group
		all.SetLimit(callers)
		for _, x := range xrs {
			all.Go(func() error {
				req := x.request()
				req.Observed.Composite.Resource.Fields["status"] = structpb.NewStructValue(status)
				for i := range 20 {
					req.Desired.Resources[fmt.Sprint("release-", i)] = release
				}
				return c.reconcile(ctx, x, req)
			})
		}
		if err := all.Wait(); err != nil {
			return err
		}
		pause(ctx, 2*time.Second)
	}
	// Each rehearsal that has begun has put its owner into some call.
	owners, peak := map[string]bool{}, peakMiB(c.PID())
	aws.SetFaults()
	pause(ctx, timeFor(2*rehearsedXRs/20))
	for _, call := range aws.Calls() {
		for _, owner := range call.Filters["crossplane-owner"] {
			owners[owner] = true
		}
	}
	b.report(peak <= maxPeakMiB && len(owners) == rehearsedXRs, "900 XRs with 2 MB of other objects, throttled",
		fmt.Sprintf("peak %.0f MiB; %d XRs rehearsed at once", peak, len(owners)))
	return nil
}
