// Package match holds the rules that decide what becomes of each resource. It is pure.
//
// Decide says which evidence it lacks, and is called again when that has been gathered:
//
//	routes.go    the ways to find a resource, in order
//	access.go    whether a lookup can be made, and the account check
//	narrow.go    which matches are dropped
//	namesakes.go how many of other namespaces' matches are kept
//	liveness.go  matches that were deleted on AWS
//	conclude.go  what the matches that are left mean
//	records.go   resources that only a sibling's record can find
//	carriers.go  records on resources that are not desired
//	parents.go   names that are unique only within a parent
//	community.go a key that comes from the community provider
//	pairs.go     two kinds that stand for one AWS resource
//	steering.go  what annotations decide, after a resource's tags and records: imports.go and adopt.go
//	past.go      a resource is new only if nothing shows that it had a past: traces.go, twins.go and strays.go
//	names.go     the names that let the provider find what no tag can
//	siblings.go  one AWS resource has one MR
//	holder.go    the same, for MRs outside the XR
package match

import (
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

// A Result is one run of Decide.
type Result struct {
	// Decisions are in the order of the state's resources. While there are questions, some are Undecided.
	Decisions []Decision
	Questions Questions
	// Refusals are the problems that stop the whole XR, by key.
	Refusals problem.Findings
	// Required are the objects to ask Crossplane for. Those that it has yet to send left the decisions as they'd be without.
	Required []state.Requirement
	// Checked counts how the three checks came out.
	Checked map[CheckResult]int
}

// A matcher is the work of one run.
type matcher struct {
	*state.State
	evidence *Evidence
	result   Result
	searches map[*state.Resource]*search
	// owned has all that the XR owns, in each location where that was listed.
	owned map[state.Location]*Listing

	// The rest is filled when it is first needed.
	required, ownMRs map[string]bool
	holders          holders
	accesses         map[object.Ref]access
	leavingByID      map[string][]*state.Resource
	pinnedIDs        map[string]bool
	lostKinds        map[*catalog.Kind]bool
}

// Decide makes a decision for each of the state's resources.
func Decide(s *state.State, evidence *Evidence) Result {
	m := &matcher{
		State:     s,
		evidence:  evidence,
		result:    Result{Checked: map[CheckResult]int{}},
		required:  map[string]bool{},
		owned:     map[state.Location]*Listing{},
		accesses:  map[object.Ref]access{},
		lostKinds: map[*catalog.Kind]bool{},
	}
	for _, ancestor := range s.XR.Ancestors {
		m.require(ancestor)
	}
	m.result.Decisions = m.decideAll()
	for i := range m.result.Decisions {
		m.result.Refusals.Add(m.result.Decisions[i].Key, m.result.Decisions[i].Fatal())
	}
	for _, child := range s.Children {
		m.result.Refusals.Add(child.Key, m.renamedChild(child))
	}
	return m.result
}

func (m *matcher) decideAll() []Decision {
	awaitsOwner := m.XR.AwaitsAncestors && m.XR.Owner == ""
	if awaitsConfigs := m.askForAccounts(); m.result.Questions.None() && (awaitsConfigs || awaitsOwner) {
		return m.postponed()
	}
	if m.result.Questions.None() {
		m.searches = m.searchByTags()
	}
	decisions := make([]Decision, len(m.Resources))
	for i, r := range m.Resources {
		decisions[i] = m.decideByTags(r, m.searches[r])
	}
	steps := []func([]Decision) []Decision{
		m.withSteeredCarriers, m.withRecords, m.withPartners, m.withSteeredRecords, m.withCommunityMRs,
		m.withProofOfNew, withLostNames, m.withGivenNames, m.withOneMREach, m.withHolderCheck,
	}
	for _, next := range steps {
		if !m.result.Questions.None() {
			return decisions
		}
		decisions = next(decisions)
	}
	if m.XR.AwaitsAncestors && slices.ContainsFunc(decisions, func(d Decision) bool { return d.Fatal() != nil }) {
		return m.postponed() // The refusal may rest on a wrong owner, and would keep Crossplane from sending the right one.
	}
	return decisions
}

// decideByTags leaves undecided what only a record can decide. The search is nil if there was none.
func (m *matcher) decideByTags(r *state.Resource, s *search) Decision {
	switch {
	case s != nil:
		return m.conclude(s)
	case ReadsRecords(r):
		return Decision{Resource: r}
	}
	return withoutEvidence(r)
}

// withoutEvidence is for a resource that needs no import: its external name is known, or the provider finds it unaided.
func withoutEvidence(r *state.Resource) Decision {
	d := Decision{Resource: r, ExternalName: r.KnownExternalName()}
	switch {
	case r.Skipped():
		d.Outcome = Skipped
	case d.ExternalName != "":
		d.Outcome = Known
	case !IsLookedUp(r) && !ReadsRecords(r):
		d.Outcome = New
	}
	return d
}

// withLostNames warns of an MR that neither tags nor records can help: it has a resource, and nothing knows the id.
func withLostNames(proposed []Decision) []Decision {
	isLost := func(d Decision) bool { return d.Outcome == New && d.HasLostItsName() }
	if !slices.ContainsFunc(proposed, isLost) {
		return proposed
	}
	decisions := slices.Clone(proposed)
	for i, d := range proposed {
		if isLost(d) {
			decisions[i].Problem = problem.NameLost
		}
	}
	return decisions
}

// postponed is for a response that only asks for ProviderConfigs or ancestors. Crossplane
// calls again with them and drops this response, unless a result is fatal.
func (m *matcher) postponed() []Decision {
	decisions := make([]Decision, len(m.Resources))
	for i, r := range m.Resources {
		switch d := withoutEvidence(r); {
		case IsLookedUp(r) && m.LocationOf(r).Region == "":
			decisions[i] = waiting(r, problem.NoRegion)
		case d.Outcome == Known, d.Outcome == Skipped:
			decisions[i] = d
		default:
			decisions[i] = waiting(r, nil)
		}
	}
	return decisions
}
