package match

import (
	"cmp"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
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
	// wrongPlace means that the failure is that the settings don't lead to its account.
	wrongPlace bool
}

func (m *matcher) accessFor(r *state.Resource, at state.Location) access {
	if m.Blocked != nil {
		return access{failure: m.Blocked, wrongPlace: true}
	}
	choice, answered := m.account(at.ProviderConfig)
	isGuess := answered && choice.Problem == nil && choice.Basis == account.ByDefault
	// Crossplane 2.4 watches what we require, and a ProviderConfig's status changes all the time.
	if !isGuess || !m.Checks.Account || r.Exists() {
		return access{unanswered: !answered, failure: choice.Problem, wrongPlace: choice.Basis == account.NoEntry}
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
	config := m.Objects.Composed(at.ProviderConfig)
	if config == nil {
		sent, answered := m.require(state.Requirement{Ref: at.ProviderConfig})
		if !answered {
			return access{}
		}
		if len(sent) > 0 {
			config = sent[0]
		}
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
		return access{failure: problem.WrongAccount(at.ProviderConfig.Name, theirs, ours), wrongPlace: true}
	default:
		m.result.Checked[accountPassed]++
	}
	return access{}
}
