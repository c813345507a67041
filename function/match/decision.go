package match

import (
	"cmp"
	"maps"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// An Outcome is what was decided for a resource, and the label of its metric.
type Outcome string

// The outcomes.
const (
	// Undecided is the zero value, so that doing nothing never lets a resource be created.
	Undecided Outcome = ""
	Known     Outcome = "known"
	Imported  Outcome = "imported"
	New       Outcome = "new"
	Refused   Outcome = "refused"
	Skipped   Outcome = "skipped"
	// Waiting is for a resource whose region or ProviderConfig is yet to come.
	Waiting Outcome = "waiting"
)

// Outcomes are all but Undecided.
var Outcomes = []Outcome{Known, Imported, New, Refused, Skipped, Waiting}

// A Decision is a value. Tags, patches, results, metrics and the audit all read it, and none changes it.
type Decision struct {
	*state.Resource
	Outcome      Outcome
	ExternalName string
	// GivenName is the metadata.name that the function gives a new MR.
	GivenName string
	Route     Route
	// ARNs are the matches that the outcome rests on.
	ARNs []string
	// Foreign means that those matches have another scope or namespace.
	Foreign bool
	// FoundNothing means that every route it has tried so far was complete, and had no match.
	FoundNothing bool
	// MeetsNamesake means that another scope or namespace has its name, perhaps in another parent.
	MeetsNamesake bool
	// Found is the match that was imported, or that has a pinned resource's tags.
	Found *Match
	// Replaces is the external name of the deleted resource that a new one takes the place of.
	Replaces string
	// Unchecked says that a match's liveness is unknown, and why.
	Unchecked *problem.Problem
	// Problem explains a refusal, or else is a warning.
	Problem *problem.Problem
}

// Fatal returns the problem that must stop the whole XR, or nil.
// A refusal does so only while that can still prevent the MR's creation.
func (d *Decision) Fatal() *problem.Problem {
	switch {
	case d.Outcome == Undecided:
		return problem.Undecided
	case d.Outcome == Refused && !d.Exists():
		return d.Problem
	}
	return nil
}

// IsInDoubt reports whether the MR is nameless, and nothing has shown yet that it is new.
func (d *Decision) IsInDoubt() bool {
	isOpen := d.Outcome == Refused || d.Outcome == Waiting || d.Problem == problem.CarrierWaiting
	return isOpen && d.KnownExternalName() == "" && !d.Observed.CreationBegun
}

// ImportsItsOwn reports whether the import only gives the MR the name of a resource that it manages already.
func (d *Decision) ImportsItsOwn() bool {
	if d.Observed.Hold != nil {
		return false
	}
	return d.Observed.ID == d.ExternalName || d.Found != nil && wasCreatedFor(d.Resource, *d.Found)
}

// CarriedRecords returns the records that the resource has for this XR, on AWS or in its spec.
func (d *Decision) CarriedRecords(xr *state.XR) map[string]string {
	var inSpec map[string]string
	if xr.Owns(&d.ObservedTags) {
		inSpec = d.ObservedTags.Records
	}
	if d.Found == nil || !xr.Owns(&d.Found.Tags) || len(d.Found.Tags.Records) == 0 {
		return inSpec
	}
	records := maps.Clone(d.Found.Tags.Records)
	maps.Copy(records, inSpec)
	return records
}

// IDOnAWS is the id under which the provider will look for the resource, or "" if it will create one or work it out from the spec.
func (d *Decision) IDOnAWS() string {
	if d.ExternalName == "" && d.Name != "" && d.Kind.Strategy == catalog.FromMetadataName {
		return d.Name
	}
	return cmp.Or(d.ExternalName, d.GivenName)
}

func refused(r *state.Resource, p *problem.Problem) Decision {
	return Decision{Resource: r, Outcome: Refused, Problem: p}
}

func waiting(r *state.Resource, warning *problem.Problem) Decision {
	return Decision{Resource: r, Outcome: Waiting, ExternalName: r.KnownExternalName(), Problem: warning}
}

// restingOn returns the decision with the matches that led to it.
func (d Decision) restingOn(arns []string, foreign bool) Decision {
	d.ARNs, d.Foreign = arns, foreign
	return d
}

func (d Decision) havingFoundNothing() Decision {
	d.FoundNothing = true
	return d
}
