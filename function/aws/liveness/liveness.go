// Package liveness asks AWS's services what the Tagging API can't say: whether a listed resource
// still exists, and which account an identity is in. The package adapts those services to the batcher.
package liveness

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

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
	// Denied is true if the failure is a denial.
	Denied bool `json:"denied,omitempty"`
	// Permission is the IAM action that the check takes, such as ec2:DescribeVpcs.
	Permission string `json:"permission,omitempty"`
	// Rescue is the AWS CLI command that saves a resource that awaits deletion.
	Rescue string `json:"rescue,omitempty"`
}

// Liveness is another name for Answer.
type Liveness = Answer

// A Checker is safe for concurrent use.
type Checker struct {
	probes   *batch.Batcher[question, sighting]
	accounts *accounts
}

// New returns a Checker. The registerer may be nil.
func New(configs aws.ConfigSource, registerer prometheus.Registerer) *Checker {
	calls := promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
		Name: "aws_importer_service_calls_total",
		Help: "Calls that check an account, or whether a resource exists, by service and result.",
	}, []string{"service", "result"})
	probes := batch.New(adapter{configs: configs, calls: calls, denials: newMemory[denial, error](maxDenials, denialLasts)}, nil)
	return &Checker{probes: probes, accounts: newAccounts(configs, calls)}
}

// Liveness answers each probe from a call that begins after Liveness is called. Calls are retried as a
// listing's are. Liveness returns when ctx ends at the latest, with Unknown for what has no answer by then.
func (c *Checker) Liveness(ctx context.Context, probes []Probe) []Answer {
	questions := make([]question, len(probes))
	for i, p := range probes {
		t, _ := targetOf(p.Kind, p.ARN) // The adapter refuses a question with no target.
		account := cmp.Or(t.account, c.accounts.known(p.Identity))
		questions[i] = question{target: t, identity: p.Identity, region: p.Region, account: account}
	}
	answers := make([]Answer, len(probes))
	for i, outcome := range c.probes.Ask(ctx, questions) {
		answers[i] = answerTo(questions[i], outcome)
	}
	return answers
}

// answerTo trusts a sighting even if a later page failed. Only a complete listing shows that a resource is gone.
func answerTo(q question, outcome batch.Outcome[sighting]) Answer {
	op := q.target.operation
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
		answer.Rescue = fmt.Sprintf("%s %s --region %s", op.rescue, q.target.id, q.region)
	case errors.Is(outcome.Err, errBadProbe):
		answer.Failure = aws.Lasting
	case answer.State == Unknown:
		// With no error, the service listed the resource without its state.
		answer.Failure = aws.FailureOf(cmp.Or(outcome.Err, aws.ErrUnreadable))
	}
	answer.Denied = answer.Failure == aws.Denial
	return answer
}
