package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/tagging/fake"
)

const (
	tinyXR, smallXR, largeXR = 2, 500, 5000
	maxGrowth                = 12
	scaleRounds              = 5
)

func (b *bench) scale(ctx context.Context) error {
	for _, r := range routes {
		if !b.wants("scale/" + r.name) {
			continue
		}
		tiny, small, large := r.at(0, tinyXR), r.at(1, smallXR), r.at(2, largeXR)
		var smallCPU, largeCPU []time.Duration
		// The two take turns, so that a busy moment of the machine falls on both.
		for range scaleRounds {
			ofSmall, errSmall := small.cpuAfter(ctx, tiny, b.function)
			ofLarge, errLarge := large.cpuAfter(ctx, tiny, b.function)
			if err := errors.Join(errSmall, errLarge); err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
			smallCPU, largeCPU = append(smallCPU, ofSmall), append(largeCPU, ofLarge)
		}
		growth := float64(median(largeCPU)) / float64(median(smallCPU))
		b.report(growth <= maxGrowth, r.name, fmt.Sprintf("CPU %d ms for 5,000 resources, %.1f times the %d ms for 500",
			median(largeCPU).Milliseconds(), growth, median(smallCPU).Milliseconds()))
	}
	return nil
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
func (s sizedXR) cpuAfter(ctx context.Context, first sizedXR, program string) (time.Duration, error) {
	fixture := fake.Fixture{Resources: slices.Concat(first.onAWS, s.onAWS)}
	for i := range largeXR / resourcesPerRole {
		fixture.Roles = append(fixture.Roles, fake.Role{ARN: fmt.Sprintf("arn:aws:iam::%012d:role/importer", 1+i)})
	}
	// No quota slows it.
	l := launch{program: program, env: []string{softLimit}, args: []string{"--rate=1000", "--max-recv-message-size=64"}}
	c, err := l.start(ctx, fake.New(fixture))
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
