package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/tagging/fake"
)

const (
	smallXR, largeXR = 500, 5000
	maxGrowth        = 12
	scaleRounds      = 5
)

func (b *bench) scale(ctx context.Context) error {
	for _, r := range routes {
		if !b.wants("scale/" + r.name) {
			continue
		}
		small, large, err := r.measure(ctx, b.function)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		growth := float64(large) / float64(small)
		b.report(growth <= maxGrowth, r.name, fmt.Sprintf("CPU %d ms for 5,000 resources, %.1f times the %d ms for 500",
			large.Milliseconds(), growth, small.Milliseconds()))
	}
	return nil
}

// measure returns the least CPU time of one reconcile of each size. Noise only adds to it, and so does a cold process.
func (r route) measure(ctx context.Context, program string) (small, large time.Duration, err error) {
	sizes, costs := []*sizedXR{r.at(smallXR), r.at(largeXR)}, [2][]time.Duration{}
	for _, s := range sizes {
		// No quota slows it.
		l := launch{program: program, env: []string{softLimit}, args: []string{"--rate=1000", "--max-recv-message-size=64"}}
		if s.crossplane, err = l.start(ctx, fake.New(s.fixture)); err != nil {
			return 0, 0, err
		}
		defer s.stop()
	}
	// The two take turns, so that a busy moment of the machine falls on both.
	for range scaleRounds {
		for i, s := range sizes {
			cpu, err := s.cpuOfOne(ctx)
			if err != nil {
				return 0, 0, err
			}
			costs[i] = append(costs[i], cpu)
		}
	}
	return slices.Min(costs[0]), slices.Min(costs[1]), nil
}

// A sizedXR has a function's process to itself.
type sizedXR struct {
	*crossplane
	xr         xr
	req        *fnv1.RunFunctionRequest
	fixture    fake.Fixture
	reconciles int
}

// cpuOfOne is a mean, over as many resources for each size.
func (s *sizedXR) cpuOfOne(ctx context.Context) (time.Duration, error) {
	before := cpuTime(s.PID())
	for range s.reconciles {
		if err := s.reconcile(ctx, s.xr, s.req); err != nil {
			return 0, err
		}
	}
	return (cpuTime(s.PID()) - before) / time.Duration(s.reconciles), nil
}

func (r route) at(size int) *sizedXR {
	x := networks(0, 1, size, r.changes...)[0]
	fixture := fake.Fixture{Resources: holdings(x)}
	for i := range size / resourcesPerRole {
		fixture.Roles = append(fixture.Roles, fake.Role{ARN: fmt.Sprintf("arn:aws:iam::%012d:role/importer", 1+i)})
	}
	if r.afterwards != nil {
		r.afterwards(&x)
	}
	return &sizedXR{xr: x, req: x.request(), fixture: fixture, reconciles: largeXR / size}
}
