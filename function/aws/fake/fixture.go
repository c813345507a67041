// Package fake is AWS from a YAML fixture, in process or over HTTP: the Tagging API,
// STS, and the little of EC2, Route 53, KMS and Secrets Manager that tells whether a resource exists.
package fake

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// DefaultAccount is the account of any access key that the fixture doesn't list.
const DefaultAccount = "111122223333"

// A Fixture is what AWS holds and how it misbehaves.
type Fixture struct {
	Resources []Resource `json:"resources,omitempty"`
	// AccessKeys maps access key ids to accounts.
	AccessKeys map[string]string `json:"accessKeys,omitempty"`
	// Roles are all that can be assumed.
	Roles  []Role  `json:"roles,omitempty"`
	Faults []Fault `json:"faults,omitempty"`
	// PageSize shortens pages.
	PageSize int `json:"pageSize,omitempty"`
	// Quota is the calls to GetResources a second for each account and region; none if zero.
	Quota   int             `json:"quota,omitempty"`
	Latency metav1.Duration `json:"latency,omitzero"`
}

// A Resource is listed in the account and region of its ARN, unless they are given.
// With neither, it is in DefaultAccount and us-east-1.
type Resource struct {
	ARN     string            `json:"arn"`
	Account string            `json:"account,omitempty"`
	Region  string            `json:"region,omitempty"`
	Tags    map[string]string `json:"tags"`
	// State is what the resource's own service says: nothing if it is alive, Gone, or one of the
	// service's states, such as terminated. GetResources lists it whatever this is.
	State string `json:"state,omitempty"`
}

// The states that are not only a service's own.
const (
	Gone            = "gone"            // the service doesn't know the resource
	PendingDeletion = "PendingDeletion" // KMS's word, which serves for secrets too
)

// states are those that a fixture file may name. A misspelt one would pass for alive.
var states = []string{
	Gone, "deleted", "deleting", "terminated", "shutting-down", "failed",
	"available", "pending", "running", "stopping", "stopped", "creating", "in-use", "error", "rejected", "expired",
	PendingDeletion, "PendingReplicaDeletion", "Enabled", "Disabled", "PendingImport", "Unavailable",
}

// A Role can be assumed with its external id, from the account that it trusts (any, if empty).
type Role struct {
	ARN        string `json:"arn"`
	ExternalID string `json:"externalID,omitempty"`
	Trusts     string `json:"trusts,omitempty"`
}

// A Fault takes the place of the normal answer. The first that applies is used.
type Fault struct {
	// Error is an AWS error code. Set it or Behaviour.
	Error     string    `json:"error,omitempty"`
	Behaviour Behaviour `json:"behaviour,omitempty"`
	// After lets so many calls pass first; Times ends the fault, which otherwise lasts.
	After   int    `json:"after,omitempty"`
	Times   int    `json:"times,omitempty"`
	Account string `json:"account,omitempty"`
	Region  string `json:"region,omitempty"`
	// Service is ec2, route53, kms, secretsmanager or sts (GetCallerIdentity). With none, the fault is GetResources'.
	Service string `json:"service,omitempty"`
	// Value limits it to the calls that ask for this tag value or id.
	Value string `json:"value,omitempty"`
}

// A Behaviour is a fault that is not an error code.
type Behaviour string

// The behaviours.
const (
	EmptyPage  Behaviour = "emptyPage"  // no resources, and a fresh token
	RepeatPage Behaviour = "repeatPage" // a page that the next one repeats
	SameToken  Behaviour = "sameToken"  // a token that never changes
	EmptyBody  Behaviour = "emptyBody"  // HTTP 200 with nothing in it
	Garbled    Behaviour = "garbled"    // HTTP 200 that is a web page
	Stall      Behaviour = "stall"      // no answer
)

// Load reads a fixture file.
func Load(path string) (Fixture, error) {
	var f Fixture
	data, err := os.ReadFile(path)
	if err == nil {
		err = yaml.UnmarshalStrict(data, &f)
	}
	if err == nil {
		err = f.check()
	}
	if err != nil {
		return Fixture{}, fmt.Errorf("cannot read the AWS fixture %s: %w", path, err)
	}
	return f, nil
}

func (f Fixture) check() error {
	for i, r := range f.Resources {
		if !arn.IsARN(r.ARN) {
			return fmt.Errorf("resources[%d].arn: %q is not an ARN", i, r.ARN)
		}
		if r.State != "" && !slices.Contains(states, r.State) {
			return fmt.Errorf("resources[%d].state: %q is not one of %v", i, r.State, states)
		}
	}
	behaviours := []Behaviour{EmptyPage, RepeatPage, SameToken, EmptyBody, Garbled, Stall}
	for i, fault := range f.Faults {
		if (fault.Error != "") == slices.Contains(behaviours, fault.Behaviour) {
			return fmt.Errorf("faults[%d]: set either error, or behaviour to one of %v", i, behaviours)
		}
		if _, known := services[fault.Service]; fault.Service != "" && !known {
			return fmt.Errorf("faults[%d].service: %q is not one of %v", i, fault.Service, slices.Sorted(maps.Keys(services)))
		}
	}
	return nil
}

func (r Resource) placed() Resource {
	parsed, _ := arn.Parse(r.ARN)
	r.Account = cmp.Or(r.Account, parsed.AccountID, DefaultAccount)
	r.Region = cmp.Or(r.Region, parsed.Region, "us-east-1")
	return r
}
