package rebuild

import (
	"cmp"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
)

// With no call to AWS, the account of the function's own credentials is a guess.

// chooseOrMakeUp makes up an identity of its own for a ProviderConfig whose credential or manifest is not at hand.
func chooseOrMakeUp(s *state.State, config object.Ref) account.Choice {
	choice := account.Choose(s, config)
	switch {
	case choice.Basis == account.NoEntry:
		return choice
	case choice.Problem != nil:
		choice.Identity = aws.Identity{Roles: []aws.Role{{ARN: config.String()}}}
	}
	return account.Choice{Identity: choice.Identity, Who: choice.Identity.Fingerprint()}
}

// doubtOfAccount returns why the function's own credentials may not find the resource, or nil.
func (f *Forecast) doubtOfAccount(s *state.State, r *state.Resource) *problem.Problem {
	switch guessed := guessedAccount(s, r); {
	case guessed == "", guessed == f.mainAccount():
		return nil
	case assumesRole(s, r):
		return problem.MayBeInAnotherAccount
	}
	return problem.NotInTheMainAccount
}

// guessedAccount returns the MR's account if it shows one, and no setting says where to look for it.
func guessedAccount(s *state.State, r *state.Resource) string {
	// lookupRole leaves a ProviderConfig with no role to the function's own credentials.
	if len(s.Input.Accounts) > 0 || len(chooseOrMakeUp(s, r.ProviderConfig()).Identity.Roles) > 0 {
		return ""
	}
	config, _ := state.SentObject(s.Objects, r.ProviderConfig())
	if !r.Kind.HasTags {
		return account.OfProviderConfig(config)
	}
	return cmp.Or(account.OfProviderConfig(config), state.AccountOf(r.Observed.ARN))
}

func assumesRole(s *state.State, r *state.Resource) bool {
	config, _ := state.SentObject(s.Objects, r.ProviderConfig())
	return len(config.At("spec").Objects("assumeRoleChain")) > 0
}
