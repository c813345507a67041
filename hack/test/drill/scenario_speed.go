package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// These scenarios run with Crossplane's default circuit breaker, which drops the events of a busy XR for 30 s at a time.

const (
	speedRounds   = 3
	maxSpeedRatio = 2.0
)

// holdsCost times the rebuild of 20 XRs of 10 MRs, with and without holds by turns.
func holdsCost(ctx context.Context, d *drill) string {
	f := d.launchFleet(ctx, "timed", 20, slices.Concat(selecting, threeSubnets, []part{inAllSubnets, pair[0]})...)
	d.useDefaultBreaker()
	var times [2][]float64
	for range speedRounds {
		for i, input := range []string{prod, prod + managing} {
			f.delete(ctx)
			f.compose(ctx, input)
			times[i] = append(times[i], f.create(ctx).Seconds())
		}
	}
	median := func(seconds []float64) float64 { return slices.Sorted(slices.Values(seconds))[speedRounds/2] }
	ratio := median(times[0]) / median(times[1])
	seen := fmt.Sprintf("200 MRs managed in %.1f s with holds, %.1f s without: %.2f times", times[0], times[1], ratio)
	if ratio > maxSpeedRatio {
		seen += fmt.Sprintf(", OVER the target of %.0f", maxSpeedRatio)
	}
	return seen
}

// openBreakers times a first life with no nudge. Each level has enough MRs to open its breaker.
func openBreakers(ctx context.Context, d *drill) string {
	d.useDefaultBreaker()
	level := func(below ...part) []part {
		for i := range 12 {
			below = append(below, part{key: fmt.Sprint("subnet-", i), kind: subnet})
		}
		return below
	}
	a := d.newApp("busy", level(nest("middle", level(nest("bottom", level()...))...))...)
	a.create(ctx)
	begin := time.Now()
	a.awaitTrue(ctx, "Recoverable")
	took := time.Since(begin)
	xr, err := a.xr(ctx)
	check(err)
	if conditionOf(xr, "Responsive").Reason != "WatchCircuitOpen" {
		failf("the XR's circuit breaker is closed, so the drill proves less than it should")
	}
	return fmt.Sprintf("three levels were recoverable after %.0f s", took.Seconds())
}
