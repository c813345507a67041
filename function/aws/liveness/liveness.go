// Package liveness asks AWS's services what the Tagging API can't say: whether a listed resource
// still exists, and which account an identity is in. The package adapts those services to the batcher.
package liveness

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"al.essio.dev/pkg/shellescape"
	"github.com/jellydator/ttlcache/v3"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/singleflight"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

// A Probe asks whether one resource exists. Kind is as catalog.Kind.Name.
// Identity must be the one that listed the ARN: to another account, everything is gone.
type Probe struct {
	Identity          aws.Identity
	Region, Kind, ARN string
}

// A State is what a service says of a resource.
type State int

// Unknown is the zero value, so that only a definite answer of the service can call a resource gone.
const (
	Unknown State = iota
	Alive
	Gone
	AwaitsDeletion
)

// An Answer is the result of a Probe.
type Answer struct {
	State State `json:"state,omitempty"`
	// Failure says why the state is Unknown, and is empty for any other state.
	Failure aws.Failure `json:"failure,omitempty"`
	// Permission is the IAM action that the check takes, such as ec2:DescribeVpcs.
	Permission string `json:"permission,omitempty"`
	// Rescue is the AWS CLI command that saves a resource that awaits deletion.
	Rescue string `json:"rescue,omitempty"`
}

// A Checker is safe for concurrent use.
type Checker struct {
	batcher *batch.Batcher[sighting]
	configs aws.ConfigSource
	calls   *prometheus.CounterVec
	// denials has the error of each recent denial.
	denials *ttlcache.Cache[denial, error]

	accounts        *ttlcache.Cache[string, string]
	accountFailures *ttlcache.Cache[string, error]
	// accountCalls lets a caller join a call to STS that has begun, which the batcher never allows.
	accountCalls singleflight.Group
}

// New returns a Checker. The registerer may be nil.
func New(configs aws.ConfigSource, registerer prometheus.Registerer) *Checker {
	calls := promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
		Name: "aws_importer_service_calls_total",
		Help: "Calls that check an account, or whether a resource exists, by service and result.",
	}, []string{"service", "result"})
	return &Checker{
		batcher:         batch.New[sighting](nil),
		configs:         configs,
		calls:           calls,
		denials:         newMemory[denial, error](maxDenials, denialLasts),
		accounts:        newMemory[string, string](maxAccounts, accountLasts),
		accountFailures: newMemory[string, error](maxAccounts, accountFailureLasts),
	}
}

// Liveness answers each probe from a call that begins after Liveness is called. Calls are retried as a
// listing's are. Liveness returns when ctx ends at the latest, with Unknown for what has no answer by then.
func (c *Checker) Liveness(ctx context.Context, probes []Probe) []Answer {
	targets := make([]target, len(probes))
	questions := make([]question, len(probes))
	for i, p := range probes {
		targets[i], _ = targetOf(p.Kind, p.ARN) // The question for an empty target has an error.
		questions[i] = c.question(targets[i], p.Identity, p.Region)
	}
	answers := make([]Answer, len(probes))
	for i, outcome := range c.batcher.Ask(ctx, questions) {
		answers[i] = answerFor(targets[i], probes[i].Region, outcome)
	}
	return answers
}

// answerFor trusts a sighting even if a later page failed. Only a complete listing shows that a resource is gone.
func answerFor(t target, region string, outcome batch.Outcome[sighting]) Answer {
	op := t.operation
	if op == nil {
		return Answer{Failure: aws.Lasting}
	}
	answer := Answer{Permission: op.permission()}
	switch {
	case len(outcome.Items) > 0:
		answer.State = outcome.Items[0].state
	case outcome.Err == nil:
		answer.State = Gone
	}
	switch {
	case answer.State == AwaitsDeletion:
		answer.Rescue = fmt.Sprintf("%s %s --region %s", op.rescue, shellescape.Quote(t.id), region)
	case errors.Is(outcome.Err, errBadProbe):
		answer.Failure = aws.Lasting
	case answer.State == Unknown:
		// With no error, the service listed the resource without its state.
		answer.Failure = aws.FailureOf(cmp.Or(outcome.Err, aws.ErrUnreadable))
	}
	return answer
}
