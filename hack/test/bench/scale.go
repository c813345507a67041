package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/aws/fake"
)

const (
	tinyXR, smallXR, largeXR = 2, 500, 5000
	maxGrowth                = 12
	minRounds, maxRounds     = 3, 60
	// noise is how far one round may be off on a shared machine.
	noise = 3
)

func (b *bench) scale(ctx context.Context) error {
	for _, r := range routes {
		if !b.wants("scale/" + r.name) {
			continue
		}
		small, large, err := r.meanCPU(ctx, b.function)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		b.report(growth(small, large) <= maxGrowth, r.name, fmt.Sprintf(
			"CPU %d ms for 5,000 resources, %.1f times the %d ms for 500",
			large.Milliseconds(),
			growth(small, large),
			small.Milliseconds(),
		))
	}
	return nil
}

func growth(small, large time.Duration) float64 { return float64(large) / float64(small) }

// isTooNearToTell reports whether noise could have put a mean on the wrong side of the target, be that above or below.
// The noise of a mean falls with the root of its rounds: 11.0 takes 9 rounds, and 11.5 or 12.5 takes 36.
func isTooNearToTell(meanGrowth float64, rounds int) bool {
	return math.Abs(meanGrowth-maxGrowth) < noise/math.Sqrt(float64(rounds))
}

// meanCPU takes more rounds while the result is too near the target to tell.
func (r route) meanCPU(ctx context.Context, function launch) (small, large time.Duration, err error) {
	tiny, smallOne, largeOne := r.at(0, tinyXR), r.at(1, smallXR), r.at(2, largeXR)
	var rounds int
	for ; rounds < minRounds || rounds < maxRounds && isTooNearToTell(growth(small, large), rounds); rounds++ {
		// The large one comes between two small ones, so that a busy moment of the machine falls on both sizes.
		before, errBefore := smallOne.cpuAfter(ctx, tiny, function)
		between, errBetween := largeOne.cpuAfter(ctx, tiny, function)
		after, errAfter := smallOne.cpuAfter(ctx, tiny, function)
		if err := errors.Join(errBefore, errBetween, errAfter); err != nil {
			return 0, 0, err
		}
		small, large = small+(before+after)/2, large+between
	}
	return small / time.Duration(rounds), large / time.Duration(rounds), nil
}

// A sizedXR takes a route.
type sizedXR struct {
	xr    xr
	req   *fnv1.RunFunctionRequest
	onAWS []fake.Resource
}

func (r route) at(number, size int) sizedXR {
	x := networks(number, 1, size, r.changes...)[0]
	onAWS := holdings(x)
	if r.afterwards != nil {
		r.afterwards(&x)
	}
	return sizedXR{x, x.request(), onAWS}
}

// cpuAfter returns the cost of one reconcile in a new process. The first XR takes the cost of
// starting, and leaves no warm memory that a small XR would fit in and a large one would not.
func (s sizedXR) cpuAfter(ctx context.Context, first sizedXR, function launch) (time.Duration, error) {
	fixture := fake.Fixture{Resources: slices.Concat(first.onAWS, s.onAWS)}
	for i := range largeXR / resourcesPerRole {
		fixture.Roles = append(fixture.Roles, fake.Role{ARN: fmt.Sprintf("arn:aws:iam::%012d:role/importer", 1+i)})
	}
	// No quota slows it, and 5,000 observed MRs are just over the default request size.
	function.args = []string{"--rate=1000", "--max-recv-message-size=64"}
	c, err := function.start(ctx, fake.New(fixture))
	if err != nil {
		return 0, err
	}
	defer c.stop()
	if err := c.reconcile(ctx, first.xr, first.req); err != nil {
		return 0, err
	}
	before := cpuTime(c.PID())
	err = c.reconcile(ctx, s.xr, s.req)
	return cpuTime(c.PID()) - before, err
}
