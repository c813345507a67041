package match

import (
	"cmp"
	"slices"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// askForAccounts notes every ProviderConfig that may be needed, so that one round of Crossplane's brings
// them all. It reports whether lookupRole is waiting for any.
func (m *matcher) askForAccounts() (awaited bool) {
	asked := map[object.Ref]bool{}
	for _, r := range m.Resources {
		isImported := m.XR.Overrides.Allowed && m.ImportOf(r) != "" && r.KnownExternalName() == ""
		isLookedUp := (IsLookedUp(r) || isImported) && m.LocationOf(r).Region != ""
		if config := r.ProviderConfig(); (isLookedUp || m.mayListCarriers(r)) && m.Blocked == nil && !asked[config] {
			asked[config] = true
			choice, _ := m.account(config)
			if choice.Required {
				m.require(state.Requirement{Ref: config})
			}
			awaited = awaited || choice.Awaited
		}
	}
	return awaited
}

// An access says whether lookups can be made for a ProviderConfig's resources.
type access struct {
	unanswered bool
	failure    *problem.Problem
}

func (m *matcher) accessFor(r *state.Resource, at state.Location) access {
	if m.Blocked != nil {
		return access{failure: m.Blocked}
	}
	choice, answered := m.account(at.ProviderConfig)
	isGuess := answered && choice.Problem == nil && choice.Basis == account.ByDefault
	// Crossplane 2.4 watches what we require, and a ProviderConfig's status changes all the time.
	if !isGuess || !m.Checks.Account || !r.IsYetToStart() {
		return access{unanswered: !answered, failure: choice.Problem}
	}
	checked, done := m.accesses[at.ProviderConfig]
	if !done {
		checked = m.checkAccount(at)
		m.accesses[at.ProviderConfig] = checked
	}
	return checked
}

// checkAccount compares the account of the lookup's credentials with the MRs'. If either is unknown, the lookup goes ahead.
func (m *matcher) checkAccount(at state.Location) access {
	config, answered := m.providerConfig(at.ProviderConfig)
	if !answered {
		return access{}
	}
	theirs := cmp.Or(account.OfProviderConfig(config), m.AccountsOfMRs[at.ProviderConfig])
	if theirs == "" {
		m.result.Checked[accountUnknown]++
		return access{}
	}
	switch ours, answered := m.caller(at); {
	case !answered:
		return access{unanswered: true}
	case ours == "":
		m.result.Checked[accountUnknown]++
	case ours != theirs:
		m.result.Checked[accountFailed]++
		return access{failure: problem.WrongAccount(at.ProviderConfig.Name, theirs, ours)}
	default:
		m.result.Checked[accountPassed]++
	}
	return access{}
}

// providerConfig returns nil if neither the XR nor the cluster has it.
func (m *matcher) providerConfig(ref object.Ref) (config object.Object, answered bool) {
	if composed := m.Objects.Composed(ref); composed != nil {
		return composed, true
	}
	sent, answered := m.require(state.Requirement{Ref: ref})
	if len(sent) == 0 {
		return nil, answered
	}
	return sent[0], true
}

// doubtOfAccount is for a new resource whose lookups may have been made in the wrong account, where all is new. A ProviderConfig
// that holds only keys names no account, but the provider tags all that it creates with the ProviderConfig's name.
// So one resource with that tag and our scope shows that the function's own account is the right one.
func (m *matcher) doubtOfAccount(r *state.Resource) *problem.Problem {
	ref := r.ProviderConfig()
	choice, isChosen := m.evidence.Accounts[ref]
	isGuess := isChosen && choice.IsOwnAccount() && m.AccountsOfMRs[ref] == ""
	if !isGuess || !m.Checks.Account || m.Input.Scope == "" || !r.Kind.Findable {
		return nil
	}
	if config, _ := m.providerConfig(ref); !account.HoldsOnlyKeys(config) {
		return nil
	}
	filters := []tagging.Filter{
		{Key: stored.TagScope, Values: slices.Compact([]string{m.Input.Scope, cmp.Or(m.Input.FormerScope, m.Input.Scope)})},
		{Key: stored.TagProviderConfig, Values: []string{ref.Name}},
	}
	if ref.Namespace != "" {
		filters = append(filters, tagging.Filter{Key: stored.TagNamespace, Values: []string{ref.Namespace}})
	}
	doubt := problem.AccountUnknown(ref.Name)
	for _, at := range slices.Concat([]state.RecordLocation{{Location: m.LocationOf(r)}}, m.RecordLocations(r)) {
		switch listing, answered := m.exactListing(Lookup{Location: at.Location, Filters: filters, AnyOne: true}); {
		case !answered:
			return doubt // The first region usually tells, so the others wait for it.
		case len(listing.Resources) > 0:
			return nil
		case listing.Failure != nil && listing.Failure.Passing:
			doubt = listing.Failure
		}
	}
	return doubt
}
