package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

const (
	costRounds   = 3
	maxCostRatio = 1.5
)

// resourceVersionCost times a new XR of 100 resources until it is ready: each conflict repeats a reconcile.
func resourceVersionCost(ctx context.Context, d *drill) string {
	var parts []part
	for i := range 100 {
		parts = append(parts, part{key: fmt.Sprint("subnet-", i), kind: subnet})
	}
	flags := []string{"--resource-version", "--no-resource-version"}
	var times [2][]time.Duration
	for round := range costRounds {
		for i, flag := range flags {
			d.startImporter(flag)
			// A small XR first, so that Crossplane has reconnected and watches the kind.
			d.newApp(fmt.Sprint("warm-up-", round, "-", i), parts[0]).launch(ctx)

			a := d.newApp(fmt.Sprint("large-", round, "-", i), parts...)
			a.create(ctx)
			begin := time.Now()
			a.awaitTrue(ctx, "Ready")
			times[i] = append(times[i], time.Since(begin))
			a.settle(ctx)
			a.deleteXR(ctx)
		}
	}
	slices.Sort(times[0])
	slices.Sort(times[1])
	with, without := times[0][costRounds/2].Seconds(), times[1][costRounds/2].Seconds()
	seen := fmt.Sprintf("100 resources ready in %.1f s with it, %.1f s without: %.2f times", with, without, with/without)
	if with/without > maxCostRatio {
		seen += fmt.Sprintf(", OVER the target of %.1f", maxCostRatio)
	}
	return seen
}
