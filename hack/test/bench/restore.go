package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
)

var errCutOff = errors.New("cut off")

// A load is XRs that are all applied at once.
type load struct {
	name string
	xrs  []xr
	// strangers are on AWS too.
	strangers   []xr
	sharesQuota bool
	isMet       func(outcome) bool
	// needs is the fewest calls that the Tagging API allows, if the target rests on that.
	needs int
}

type outcome struct {
	xrs, done, refused int
	calls, throttled   int
	services           map[string]int
	took               time.Duration
}

func (o outcome) String() string {
	return fmt.Sprintf("%d of %d XRs in %.0f s, %d refusals; %d tagging calls, %d throttled; %d to EC2, %d to STS",
		o.done, o.xrs, o.took.Seconds(), o.refused, o.calls, o.throttled, o.services["ec2"], o.services["sts"])
}

// Each kind takes liveness calls of its own.
var fiveKinds = each(func(i int, r *mr) {
	name, arnType, _ := strings.Cut(
		[]string{"Subnet subnet", "VPC vpc", "SecurityGroup security-group", "RouteTable route-table", "NATGateway natgateway"}[i%5],
		" ",
	)
	r.kind = kind{name, "ec2", "arn:aws:ec2:eu-west-1:%s:" + arnType + "/%s"}
})

func (b *bench) restores(ctx context.Context) error {
	atTheQuota := func(o outcome) bool { return o.calls <= 110 && o.services["ec2"] <= 400 && o.throttled == 0 }
	return b.measure(ctx,
		load{name: "fixed names", xrs: networks(0, 1000, 10, filteredByTenant), isMet: atTheQuota},
		load{name: "the same names in 1,000 namespaces", xrs: networks(0, 1000, 10, inOwnNamespace), isMet: atTheQuota},
		load{name: "generated names, five kinds", xrs: networks(0, 1000, 10, generatedNames, fiveKinds), isMet: atTheQuota},
		load{
			name: "generated names, half the quota taken", xrs: networks(0, 1000, 10, generatedNames),
			sharesQuota: true, isMet: func(outcome) bool { return true },
		},
		// Each XR asks for its owner. That the keys are of the function's account is asked only until one lookup has shown it.
		load{
			name:      "new XRs, under a ProviderConfig with only keys",
			xrs:       networks(1000, 1000, 10, generatedNames, notOnAWS, withOnlyKeys),
			strangers: networks(0, 1000, 10),
			isMet:     atTheQuota,
		},
	)
}

func (b *bench) namesakes(ctx context.Context) error {
	return b.measure(ctx, load{
		name:      "new XRs whose names are in 1,000 other namespaces",
		xrs:       networks(1000, 1000, 10, inOwnNamespace, notOnAWS),
		strangers: networks(0, 1000, 10, inOwnNamespace),
		isMet:     func(o outcome) bool { return o.calls <= 1500 },
	})
}

func (b *bench) overload(ctx context.Context) error {
	// Each XR asks for its owner and for each name, and a call takes 20 of either.
	const xrs, size, needs = 300, 150, 300 * (1 + 150) / 20
	return b.measure(ctx, load{
		name: "300 new XRs of 150 fixed names", xrs: networks(0, xrs, size, notOnAWS), needs: needs,
		isMet: func(o outcome) bool { return o.took <= timeFor(needs)*3/2 },
	})
}

func timeFor(calls int) time.Duration { return time.Duration(calls) * time.Second / defaultRate }

func (b *bench) measure(ctx context.Context, loads ...load) error {
	for _, l := range loads {
		ours, err := l.run(ctx, b.function)
		if err != nil {
			return fmt.Errorf("%s: %w", l.name, err)
		}
		b.report(ours.done == ours.xrs && l.isMet(ours), l.name, ours.String())
		if l.needs > 0 {
			printRow("", "  the calls that it needs", fmt.Sprintf("%d, or %.0f s", l.needs, timeFor(l.needs).Seconds()))
		}
	}
	return nil
}

// run applies all the XRs.
func (l load) run(ctx context.Context, function launch) (outcome, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c, err := function.start(ctx, slowAWS(holdings(slices.Concat(l.xrs, l.strangers)...)))
	if err != nil {
		return outcome{}, err
	}
	defer c.stop()
	if l.sharesQuota {
		go takeHalfTheQuota(ctx, c.aws)
	}
	// A function that can't finish must not hold up the rest.
	work, cancelWork := context.WithTimeoutCause(ctx, 12*time.Minute, errCutOff)
	defer cancelWork()
	begin := time.Now()
	done, err := c.applyAll(work, l.xrs)
	if errors.Is(err, errCutOff) {
		err = nil
	}
	o := callsTo(c.aws)
	o.xrs, o.done, o.refused, o.took = len(l.xrs), done, int(c.refused.Load()), time.Since(begin)
	return o, err
}

func callsTo(aws *fake.AWS) outcome {
	o := outcome{services: map[string]int{}}
	for _, call := range aws.Calls() {
		// The other program's calls have no filters.
		if len(call.Filters) > 0 {
			o.calls++
			if call.Result == "ThrottledException" {
				o.throttled++
			}
		}
	}
	for _, call := range aws.ServiceCalls() {
		o.services[call.Service]++
	}
	return o
}

// takeHalfTheQuota is another program. It retries at once, so it gets its half whatever we do.
func takeHalfTheQuota(ctx context.Context, cloud *fake.AWS) {
	client := cloud.Connect(aws.Identity{}, region)
	for ticks := time.Tick(2 * time.Second / awsQuota); ctx.Err() == nil; <-ticks {
		go func() {
			for ctx.Err() == nil {
				if _, err := client.GetResources(ctx, &api.GetResourcesInput{}); err == nil {
					return
				}
			}
		}()
	}
}
