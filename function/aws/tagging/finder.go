// Package tagging finds AWS resources through the Resource Groups Tagging API.
// The package adapts that API to the batcher, and words each failure for the user.
package tagging

import (
	"cmp"
	"context"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/time/rate"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

// burst lets an idle lookup by owner be followed at once by a lookup by name.
const burst = 2

// A ConnectFunc returns a client that makes one attempt a call.
type ConnectFunc func(id aws.Identity, region string) api.GetResourcesAPIClient

// A Finder answers queries. Those for one identity and region share calls.
type Finder struct {
	batcher *batch.Batcher[Resource]
	connect ConnectFunc
	rate    rate.Limit
	calls   *prometheus.CounterVec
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
	return &Finder{batcher: batch.New[Resource](waits), connect: connect, rate: rate.Limit(callsPerSecond), calls: calls}
}

// Find answers each query from a listing that begins after Find is called.
// Throttled and stalled calls are retried until ctx ends.
func (f *Finder) Find(ctx context.Context, queries []Query) []Answer {
	questions := make([]batch.Question[Resource], len(queries))
	for i, q := range queries {
		questions[i] = f.question(q)
	}
	answers := make([]Answer, len(queries))
	for i, outcome := range f.batcher.Ask(ctx, questions) {
		if outcome.Err == nil {
			answers[i].Resources = outcome.Items
			continue
		}
		// The part of a listing that was read is dropped, because a second match may be in the rest.
		answers[i].Err = explain(outcome.Err, queries[i])
	}
	return answers
}

func (f *Finder) question(q Query) batch.Question[Resource] {
	// Without a role, only the keys tell one account from another.
	account := cmp.Or(q.Identity.Account(), q.Identity.Keys.AccessKeyID)
	question := batch.Question[Resource]{
		Quota:    batch.Quota{Account: account, Region: q.Region, Rate: f.rate, Burst: burst},
		Lane:     batch.Lane{Identity: q.Identity.Fingerprint(), Region: q.Region, Background: q.Background},
		Shape:    batch.Shape{Values: maxValues, PageSize: pageSize},
		Filters:  q.Filters,
		Expected: q.Expected,
		Err:      q.check(),
		Fetch: func(ctx context.Context, filters []Filter, token *string) (page, error) {
			p, err := getResources(ctx, f.connect(q.Identity, q.Region), filters, token)
			f.calls.WithLabelValues(q.Region, string(aws.Classify(err))).Inc()
			return p, err
		},
	}
	if q.AnyValue {
		question.Lane.Operation = "any value"
	}
	if q.AnyOne {
		// Merged with one that has no match, a query with thousands would be listed to its end.
		question.Lane.Operation = "any one"
		question.Shape = batch.Shape{Values: 1, PageSize: pageSize, Unique: true}
	}
	return question
}
