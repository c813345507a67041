package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"function-aws-importer/function/aws/fake"
)

const (
	softLimit  = "GOMEMLIMIT=700MiB"
	maxPeakMiB = 900
	// stallLasts lets every caller's request arrive.
	stallLasts = 15 * time.Second
)

// oneMRLost makes an XR wait on AWS with all its other MRs in the request.
func oneMRLost(x *xr) { x.observed = x.desired[1:] }

func (b *bench) memory(ctx context.Context) error {
	xrs := networks(0, callers, 200, oneMRLost)
	ours, err := peakWhileAWSStalls(ctx, b.function, xrs)
	if err != nil {
		return err
	}
	b.report(ours.peakMiB <= maxPeakMiB && ours.refused == 0, "100 XRs of 200 resources, waiting on AWS", ours.String())
	ours, err = peakWhileAWSStalls(ctx, b.function, networks(0, 1, 4000, oneMRLost))
	if err != nil {
		return err
	}
	b.report(ours.peakMiB <= maxPeakMiB, "100 requests of 4,000, far past the bound", ours.String())
	return nil
}

type peak struct {
	peakMiB float64
	refused int64
	took    time.Duration
}

func (p peak) String() string {
	return fmt.Sprintf(
		"peak %.0f MiB; %d done and %d refused in %.0f s",
		p.peakMiB,
		callers-p.refused,
		p.refused,
		p.took.Seconds(),
	)
}

// peakWhileAWSStalls has each caller reconcile one of the XRs, once.
func peakWhileAWSStalls(ctx context.Context, l launch, xrs []xr) (peak, error) {
	aws := slowAWS(holdings(xrs...))
	aws.SetFaults(fake.Fault{Behaviour: fake.Stall})
	c, err := l.start(ctx, aws)
	if err != nil {
		return peak{}, err
	}
	defer c.stop()
	var all errgroup.Group
	ready := make(chan struct{})
	for _, x := range xrs {
		req := x.request()
		for range callers / len(xrs) {
			all.Go(func() error {
				<-ready
				err := c.reconcile(ctx, x, req)
				if _, isRefused := errors.AsType[refusal](err); isRefused {
					return nil
				}
				return err
			})
		}
	}
	begin := time.Now()
	close(ready)
	defer time.AfterFunc(stallLasts, func() { aws.SetFaults() }).Stop()
	err = all.Wait()
	return peak{peakMiB(c.PID()), c.refused.Load(), time.Since(begin)}, err
}
