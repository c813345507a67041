package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

func (b *bench) idle(ctx context.Context) error {
	xrs := networks(0, 21, 1)
	c, err := b.function.start(ctx, slowAWS(holdings(xrs...)))
	if err != nil {
		return err
	}
	defer c.stop()
	var times []time.Duration
	for _, x := range xrs {
		time.Sleep(200 * time.Millisecond)
		begin := time.Now()
		if err := c.reconcile(ctx, x, x.request()); err != nil {
			return err
		}
		times = append(times, time.Since(begin))
	}
	took := median(times)
	b.report(took < 2*awsLatency+15*time.Millisecond, "one lookup", fmt.Sprintf(
		"median %v, of which the listing and the liveness check take %v", took.Round(100*time.Microsecond), 2*awsLatency))
	return nil
}

func (b *bench) fairness(ctx context.Context) error {
	for _, l := range []load{
		{name: "a small XR beside three of 2,000, restored", xrs: append(networks(0, 3, 2000), network(3, 10))},
		{name: "the same, all new", xrs: append(networks(0, 3, 2000, notOnAWS), networks(3, 1, 10, notOnAWS)...)},
	} {
		small, all, err := l.timeTheLast(ctx, b.function)
		if err != nil {
			return err
		}
		const result = "the small one in %.1f s, all in %.0f s"
		b.report(small <= 2*time.Second, l.name, fmt.Sprintf(result, small.Seconds(), all.Seconds()))
	}
	return nil
}

// timeTheLast applies the last XR once the others keep AWS busy.
func (l load) timeTheLast(ctx context.Context, function launch) (last, all time.Duration, err error) {
	const busyAfterCalls = 10
	c, err := function.start(ctx, slowAWS(holdings(l.xrs...)))
	if err != nil {
		return 0, 0, err
	}
	defer c.stop()
	begin, others := time.Now(), make(chan error, 1)
	go func() {
		_, err := c.applyAll(ctx, l.xrs[:len(l.xrs)-1])
		others <- err
	}()
	for len(c.aws.Calls()) < busyAfterCalls && len(others) == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	arrived := time.Now()
	_, err = c.applyAll(ctx, l.xrs[len(l.xrs)-1:])
	last = time.Since(arrived)
	err = errors.Join(err, <-others)
	return last, time.Since(begin), err
}

func median[T time.Duration | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
