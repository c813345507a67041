package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/proto"

	"function-aws-importer/function/aws/fake"
)

const (
	rounds = 7
	// resourcesPerRound makes the cost of starting the process negligible.
	resourcesPerRound = 20_000
)

// A cost is what one process used: CPU for each request, and its peak memory.
type cost struct{ cpuMillis, peakMiB float64 }

func (b *bench) settled(ctx context.Context) error {
	for _, size := range []int{10, 100, 1000} {
		req := networks(0, 1, size, filteredByTenant, generatedNames, settled)[0].request()
		var ours, least []cost
		// The two take turns, so that a busy moment of the machine falls on both.
		for range rounds {
			a, errA := costOf(ctx, b.function, req)
			p, errP := costOf(ctx, b.passthrough, req)
			if err := errors.Join(errA, errP); err != nil {
				return err
			}
			ours, least = append(ours, a), append(least, p)
		}
		a, p := medianCost(ours), medianCost(least)
		cpu, memory := a.cpuMillis/p.cpuMillis, a.peakMiB/p.peakMiB
		b.report(
			cpu <= 1.15 && memory <= 1.15,
			fmt.Sprintf("%d resources of %.1f KB", size, float64(proto.Size(req.GetObserved()))/float64(size)/1000),
			fmt.Sprintf(
				"CPU %.2f ms, %.2f times the pass-through's; peak %.0f MiB, %.2f times",
				a.cpuMillis,
				cpu,
				a.peakMiB,
				memory,
			),
		)
	}
	return nil
}

func costOf(ctx context.Context, function launch, req *fnv1.RunFunctionRequest) (cost, error) {
	aws := fake.New(fake.Fixture{})
	f, err := function.start(ctx, aws)
	if err != nil {
		return cost{}, err
	}
	defer f.stop()
	requests := resourcesPerRound / len(req.GetDesired().GetResources())
	for range requests {
		rsp, err := f.RunFunction(ctx, req)
		if err != nil {
			return cost{}, err
		}
		if len(aws.Calls())+len(rsp.GetResults()) > 0 || slices.ContainsFunc(rsp.GetConditions(), isFalse) {
			return cost{}, fmt.Errorf("the XR is not settled: %v %v", rsp.GetResults(), rsp.GetConditions())
		}
	}
	peak := peakMiB(f.PID())
	state := f.Stop(syscall.SIGKILL)
	return cost{float64(state.UserTime()+state.SystemTime()) / float64(time.Millisecond) / float64(requests), peak}, nil
}

// isFalse lets NotRehearsed pass, which costs the same as a confirmed condition.
func isFalse(c *fnv1.Condition) bool { return c.GetStatus() == fnv1.Status_STATUS_CONDITION_FALSE }

func medianCost(costs []cost) cost {
	var cpu, memory []float64
	for _, c := range costs {
		cpu, memory = append(cpu, c.cpuMillis), append(memory, c.peakMiB)
	}
	return cost{median(cpu), median(memory)}
}
