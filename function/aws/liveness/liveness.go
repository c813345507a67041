// Package liveness asks AWS's services what the Tagging API can't say: whether a
// listed resource still exists, and which account an identity is in.
package liveness

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/singleflight"

	turns "function-aws-importer/function/aws/batch"
	"function-aws-importer/function/aws/tagging"
)

const (
	denialLasts = 5 * time.Minute
	maxDenials  = 20_000
)

// A Probe asks whether one resource exists. Kind is as catalog.Kind.Name.
// Identity must be the one that listed the ARN: to another account, everything is gone.
type Probe struct {
	Identity          tagging.Identity
	Region, Kind, ARN string
}

// A State is what a service says of a resource.
type State int

// The states. All but Unknown need a definite answer.
const (
	Unknown State = iota
	Alive
	Gone
	AwaitsDeletion
)

// Liveness answers a Probe.
type Liveness struct {
	State State `json:"state,omitempty"`
	// Permission is the IAM action that the check takes, such as ec2:DescribeVpcs.
	Permission string `json:"permission,omitempty"`
	// Denied means that the state is Unknown because of a denial, not of passing trouble.
	Denied bool `json:"denied,omitempty"`
	// Rescue is the AWS CLI command that saves a resource that awaits deletion.
	Rescue string `json:"rescue,omitempty"`
}

// A Checker is safe for concurrent use.
type Checker struct {
	caller  *caller
	denials memory[denial, struct{}]

	accounts        memory[string, string]
	accountFailures memory[string, error]
	accountCalls    singleflight.Group

	mu    sync.Mutex
	lanes map[laneKey]*lane
}

// New returns a Checker. The registerer may be nil.
func New(configs tagging.ConfigSource, registerer prometheus.Registerer) *Checker {
	return &Checker{
		caller:          newCaller(configs, registerer),
		denials:         newMemory[denial, struct{}](maxDenials, denialLasts),
		accounts:        newMemory[string, string](maxAccounts, accountLasts),
		accountFailures: newMemory[string, error](maxAccounts, accountFailureLasts),
		lanes:           map[laneKey]*lane{},
	}
}

// CanCheck reports whether the kind can be probed, and the ARN has its shape.
func CanCheck(kindName, arn string) bool {
	_, ok := targetOf(kindName, arn)
	return ok
}

// Liveness answers each probe from a call that begins after Liveness is called.
// It returns when ctx ends at the latest, with Unknown for what has no answer by then.
func (c *Checker) Liveness(ctx context.Context, probes []Probe) []Liveness {
	answers := make([]Liveness, len(probes))
	request := turns.RequestOf(ctx)
	request.AsksFor(len(probes))
	for i, t := range c.enqueue(request, probes) {
		select {
		case answers[i] = <-t.answer:
		case <-ctx.Done():
			answers[i] = c.leave(t)
		}
	}
	return answers
}
