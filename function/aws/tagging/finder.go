// Package tagging finds AWS resources through the Resource Groups Tagging API.
// The package adapts that API to the batcher, and words each failure for the user.
package tagging

import (
	"context"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/time/rate"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

// A ConnectFunc returns a client that makes one attempt a call.
type ConnectFunc func(id aws.Identity, region string) api.GetResourcesAPIClient

// A Finder answers queries. Those for one identity and region share calls.
type Finder struct {
	batcher *batch.Batcher[Query, Resource]
}

// NewFinder returns a Finder that makes so many calls a second to each account
// and region. The registerer may be nil.
func NewFinder(connect ConnectFunc, callsPerSecond float64, registerer prometheus.Registerer) *Finder {
	calls := promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
		Name: "aws_importer_aws_calls_total",
		Help: "Calls to GetResources, by region and result.",
	}, []string{"region", "result"})
	waits := promauto.With(registerer).NewHistogram(prometheus.HistogramOpts{
		Name:    "aws_importer_queue_seconds",
		Help:    "Time from a lookup's arrival to its first call.",
		Buckets: []float64{0.01, 0.1, 0.5, 1, 2.5, 5, 10, 30, 60},
	})
	return &Finder{batcher: batch.New(adapter{connect: connect, rate: rate.Limit(callsPerSecond), calls: calls}, waits)}
}

// Find answers each query from a listing that begins after Find is called.
// Throttled and stalled calls are retried until ctx ends.
func (f *Finder) Find(ctx context.Context, queries []Query) []Answer {
	answers := make([]Answer, len(queries))
	for i, outcome := range f.batcher.Ask(ctx, queries) {
		if outcome.Err == nil {
			answers[i].Resources = outcome.Items
			continue
		}
		// The part of a listing that was read is dropped, because a second match may be in the rest.
		err := explain(outcome.Err, queries[i])
		err.Unfinished = outcome.Unfinished
		answers[i].Err = err
	}
	return answers
}
