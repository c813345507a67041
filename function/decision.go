package function

import fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

// An outcome is what was decided for a resource, and the label of its metric.
type outcome string

const (
	outcomeKnown    outcome = "known"
	outcomeImported outcome = "imported"
	outcomeNew      outcome = "new"
	outcomeRefused  outcome = "refused"
	outcomeSkipped  outcome = "skipped"
	// outcomeWaiting is for a resource whose region or ProviderConfig is yet to come.
	outcomeWaiting outcome = "waiting"
)

// A route is the way that a resource was found.
type route string

const (
	byName   route = "name"
	byOwner  route = "owner"
	byRecord route = "record"
)

// A decision is plain data. Tags, patches, results, metrics and the audit all read it.
type decision struct {
	*resource
	outcome      outcome
	externalName string
	route        route
	// arns are the matches that the outcome rests on.
	arns []string
	// foreign means that those matches have another scope or namespace.
	foreign bool
	// awsTags are the function's tags on the resource that was found.
	awsTags *ownTags
	// problem explains a refusal, or else is a warning.
	problem *problem
}

func (d *decision) refuse(p *problem) {
	d.outcome, d.externalName, d.awsTags, d.problem = outcomeRefused, "", nil, p
}

// isFatal is true only while a fatal result can still stop the MR's creation.
func (d *decision) isFatal() bool { return d.outcome == outcomeRefused && !d.exists() }

// A resolution is the result of the resolve stage.
type resolution struct {
	decisions []decision
	usedAWS   bool
	// configs are the ProviderConfigs to ask Crossplane for.
	configs map[string]*fnv1.ResourceSelector
}
