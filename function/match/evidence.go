package match

import (
	"slices"
	"strconv"
	"strings"

	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// Evidence is the answers so far. Each kind of evidence has a field here, and one in Questions.
// Its JSON is carried between Crossplane's calls, and must hold no secret.
type Evidence struct {
	// Accounts is by ProviderConfig.
	Accounts map[object.Ref]account.Choice `json:"-"`
	// Callers has the AWS account of each ProviderConfig's lookups, or "" if STS gave none.
	Callers map[string]string
	// Listings and Liveness are by their questions' keys.
	Listings map[string]*Listing
	Liveness map[string]liveness.Answer
}

// NewEvidence returns evidence that answers nothing yet.
func NewEvidence() *Evidence {
	return &Evidence{
		Accounts: map[object.Ref]account.Choice{},
		Callers:  map[string]string{},
		Listings: map[string]*Listing{},
		Liveness: map[string]liveness.Answer{},
	}
}

// Questions are the evidence that Decide lacks. One may appear more than once.
type Questions struct {
	Accounts []object.Ref
	Callers  []state.Location
	Lookups  []Lookup
	Probes   []Probe
}

// None reports whether the decisions are final.
func (q Questions) None() bool {
	return len(q.Accounts)+len(q.Callers)+len(q.Lookups)+len(q.Probes) == 0
}

// A Probe asks a resource's own service whether it exists.
type Probe struct {
	state.Location
	Kind, ARN string
	who       string
}

// Key is the same for equal probes.
func (p Probe) Key() string { return p.who + " " + p.Region + " " + p.ARN }

// A CheckResult is how one of the three checks came out, and the labels of its metric.
type CheckResult struct{ Check, Result string }

// The results. A check is unknown if AWS or the cluster had no answer.
var (
	accountPassed   = CheckResult{"account", "passed"}
	accountFailed   = CheckResult{"account", "failed"}
	accountUnknown  = CheckResult{"account", "unknown"}
	holderPassed    = CheckResult{"holder", "passed"}
	holderFailed    = CheckResult{"holder", "failed"}
	holderUnknown   = CheckResult{"holder", "unknown"}
	livenessPassed  = CheckResult{"liveness", "passed"}
	livenessFailed  = CheckResult{"liveness", "failed"}
	livenessUnknown = CheckResult{"liveness", "unknown"}

	// CheckResults are all of them.
	CheckResults = []CheckResult{
		accountPassed, accountFailed, accountUnknown,
		holderPassed, holderFailed, holderUnknown,
		livenessPassed, livenessFailed, livenessUnknown,
	}
)

// A Lookup asks which resources in a location pass all of the filters.
type Lookup struct {
	state.Location
	Filters []tagging.Filter
	// AnyOne means that one match is enough, and that it may be remembered.
	AnyOne bool
	who    string
	// isByName means that only the resources with the name in its first filter read the answer.
	isByName bool
}

// ListsOwner reports whether it asks for all that an XR owns.
func (l Lookup) ListsOwner() bool { return l.Filters[0].Key == stored.TagOwner }

// Key is the same for equal lookups. ProviderConfigs that lead to the same credentials share theirs.
func (l Lookup) Key() string {
	parts := []string{l.who, l.Region, strconv.FormatBool(l.isByName)}
	for _, f := range l.Filters {
		parts = append(parts, f.Key, strings.Join(f.Values, "\x01"))
	}
	return strings.Join(parts, "\x00")
}

// Each of these methods returns the evidence, or false after noting the question.

func (m *matcher) account(config object.Ref) (account.Choice, bool) {
	choice, answered := m.evidence.Accounts[config]
	if !answered {
		m.result.Questions.Accounts = append(m.result.Questions.Accounts, config)
	}
	return choice, answered
}

func (m *matcher) caller(at state.Location) (string, bool) {
	caller, answered := m.evidence.Callers[at.ProviderConfig.String()]
	if !answered {
		m.result.Questions.Callers = append(m.result.Questions.Callers, at)
	}
	return caller, answered
}

// listing adds the Input's tagFilters to the lookup.
func (m *matcher) listing(lookup Lookup) (*Listing, bool) {
	lookup.Filters = slices.Concat(lookup.Filters, m.Filters)
	return m.exactListing(lookup)
}

func (m *matcher) exactListing(lookup Lookup) (*Listing, bool) {
	lookup.who = m.evidence.Accounts[lookup.ProviderConfig].Who
	listing, answered := m.evidence.Listings[lookup.Key()]
	if !answered {
		m.result.Questions.Lookups = append(m.result.Questions.Lookups, lookup)
	}
	return listing, answered
}

func (m *matcher) liveness(probe Probe) (liveness.Answer, bool) {
	probe.who = m.evidence.Accounts[probe.ProviderConfig].Who
	answer, answered := m.evidence.Liveness[probe.Key()]
	if !answered {
		m.result.Questions.Probes = append(m.result.Questions.Probes, probe)
	}
	return answer, answered
}

// require is answered by Crossplane's next call, not by this one.
func (m *matcher) require(r state.Requirement) ([]object.Object, bool) {
	if key := r.Key(); !m.required[key] {
		m.required[key], m.result.Required = true, append(m.result.Required, r)
	}
	return m.Objects.Sent(r)
}
