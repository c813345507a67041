package main

import (
	"context"
	"fmt"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"golang.org/x/sync/errgroup"

	"function-aws-importer/function/tagging/fake"
)

const (
	smallXR, largeXR = 500, 5000
	maxGrowth        = 12
	// timedResources is how many each process handles, after one reconcile to warm it up.
	timedResources = 3 * largeXR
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

// measure returns the mean CPU time of one reconcile of each size.
func (r route) measure(ctx context.Context, program string) (small, large time.Duration, err error) {
	sizes := []*sizedXR{r.at(smallXR), r.at(largeXR)}
	for _, s := range sizes {
		// No quota slows it.
		l := launch{program: program, env: []string{softLimit}, args: []string{"--rate=1000", "--max-recv-message-size=64"}}
		if s.crossplane, err = l.start(ctx, fake.New(s.fixture)); err != nil {
			return 0, 0, err
		}
		defer s.stop()
	}
	// The two run side by side, since a shared machine's speed drifts by more than the target allows.
	var both errgroup.Group
	both.Go(func() (err error) { small, err = sizes[0].cpuOfOne(ctx); return err })
	both.Go(func() (err error) { large, err = sizes[1].cpuOfOne(ctx); return err })
	err = both.Wait()
	return small, large, err
}

// A sizedXR has a function's process to itself.
type sizedXR struct {
	*crossplane
	xr         xr
	req        *fnv1.RunFunctionRequest
	fixture    fake.Fixture
	reconciles int
}

func (s *sizedXR) cpuOfOne(ctx context.Context) (time.Duration, error) {
	if err := s.reconcile(ctx, s.xr, s.req); err != nil {
		return 0, err
	}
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
	return &sizedXR{xr: x, req: x.request(), fixture: fixture, reconciles: timedResources / size}
}
