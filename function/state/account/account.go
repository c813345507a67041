// Package account chooses the credentials and roles that look for each ProviderConfig's resources. It calls nothing.
package account

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

const (
	// BaseCredential is the step credential that is used where no other is named.
	BaseCredential = "aws-creds"
	// credentialKey is the key of a step credential's Secret that holds the INI file.
	credentialKey = "credentials"
)

// A Choice is who looks for one ProviderConfig's resources.
type Choice struct {
	Identity aws.Identity
	// Who is the same for choices with the same identity, and holds no secret.
	Who string
	// Problem is why nobody can.
	Problem *problem.Problem
	Basis   Basis
	// Required means that the choice rests on the ProviderConfig, so Crossplane must be asked for it.
	// Awaited means that the answer has not come yet.
	Required, Awaited bool
}

// A Basis is the setting that made the choice.
type Basis int

// The bases.
const (
	ByEntry Basis = iota
	ByLookupRole
	// ByDefault is a guess, which the account check puts to the test.
	ByDefault
	// NoEntry means that the Input has accounts, but not this one.
	NoEntry
)

// Choose goes by the Input's accounts, then its lookupRole, and else takes the function's own credentials.
func Choose(s *state.State, config object.Ref) Choice {
	choice := fromSettings(s.Settings, config)
	if choice.Basis != ByLookupRole || choice.Problem != nil {
		return choice
	}
	found := s.Objects.Composed(config)
	if found == nil {
		var answered bool
		found, answered = state.SentObject(s.Objects, config)
		choice.Required, choice.Awaited = true, !answered
	}
	if found == nil {
		choice.Problem = problem.NoProviderConfig(config.String())
		return choice
	}
	choice.Identity.Roles, choice.Problem = lookupRoleIn(found, config, s.Input.LookupRole)
	choice.Who = whoIs("", choice.Identity.Roles)
	return choice
}

func whoIs(credential string, roles []aws.Role) string {
	return fmt.Sprintf("%s %.8x", credential, aws.Identity{Roles: roles}.Fingerprint())
}

// ChooseFromSettingsAlone returns a Choose for a simulation, which has no ProviderConfigs. Nothing shows there which
// of them lead to the same account, so each gets a Who of its own. The function remembers its choices, and is for one state.
func ChooseFromSettingsAlone() func(*state.State, object.Ref) Choice {
	choices := map[object.Ref]Choice{}
	return func(s *state.State, config object.Ref) Choice {
		choice, isKnown := choices[config]
		if !isKnown {
			choice = fromSettings(s.Settings, config)
			choice.Who = config.String()
			choices[config] = choice
		}
		return choice
	}
}

// Own returns the function's own identity.
func Own(settings state.Settings) aws.Identity {
	keys, _ := keysOf(settings, "")
	return aws.Identity{Keys: keys}
}

// Secrets returns the step credentials that would hold these INI files, which are by the credential's name.
func Secrets(files map[string][]byte) map[string]state.Secret {
	secrets := map[string]state.Secret{}
	for name, file := range files {
		secrets[name] = state.Secret{credentialKey: file}
	}
	return secrets
}

func fromSettings(settings state.Settings, config object.Ref) (choice Choice) {
	accounts := settings.Input.Accounts
	i := slices.IndexFunc(accounts, func(entry v1beta1.Account) bool { return entry.ProviderConfig == config.Name })
	credential := ""
	switch {
	case i >= 0:
		credential = accounts[i].Credentials
		for _, role := range accounts[i].AssumeRoleChain {
			choice.Identity.Roles = append(choice.Identity.Roles,
				aws.Role{ARN: role.RoleARN, ExternalID: role.ExternalID})
		}
	case settings.Input.LookupRole != "":
		choice.Basis = ByLookupRole
	case len(accounts) > 0:
		return Choice{Basis: NoEntry, Problem: problem.NoAccount(config.Name)}
	default:
		choice.Basis = ByDefault
	}
	choice.Identity.Keys, choice.Problem = keysOf(settings, credential)
	choice.Who = whoIs(credential, choice.Identity.Roles)
	return choice
}

// keysOf returns no keys, meaning the SDK's default chain, only if no credential is named or given.
func keysOf(settings state.Settings, named string) (aws.Keys, *problem.Problem) {
	name := cmp.Or(named, BaseCredential)
	secret, given := settings.Credentials[name]
	file, hasKey := secret[credentialKey]
	switch {
	case !given && named == "":
		return aws.Keys{}, nil
	case !given:
		return aws.Keys{}, problem.CredentialNotGiven(name)
	case !hasKey:
		return aws.Keys{}, problem.CredentialLacksKey(name)
	}
	keys, err := aws.ParseKeys(file)
	if err != nil {
		return keys, problem.CredentialUnreadable(name, err)
	}
	return keys, nil
}

// lookupRoleIn takes only the account from the ProviderConfig: tenants may
// write one, so its own role, Secret and endpoint are never used.
func lookupRoleIn(config object.Object, ref object.Ref, lookupRole string) ([]aws.Role, *problem.Problem) {
	text, hasRole := lastRole(config)
	if !hasRole {
		return nil, nil
	}
	role, err := arn.Parse(strings.TrimSpace(text))
	if err != nil || !namesAnAccount(role) {
		return nil, problem.BadProviderConfig(ref.String())
	}
	return []aws.Role{{ARN: fmt.Sprintf("arn:%s:iam::%s:role/%s", role.Partition, role.AccountID, lookupRole)}}, nil
}

// OfProviderConfig returns the account of the role that the provider ends up in, or "" if it shows none.
func OfProviderConfig(config object.Object) string {
	text, _ := lastRole(config)
	if role, err := arn.Parse(strings.TrimSpace(text)); err == nil && namesAnAccount(role) {
		return role.AccountID
	}
	return ""
}

// HoldsOnlyKeys reports whether the ProviderConfig's account is known only to whoever can read its Secret.
func HoldsOnlyKeys(config object.Object) bool {
	_, hasRole := lastRole(config)
	return config.At("spec", "credentials").Text("source") == "Secret" && !hasRole
}

// HasOwnEndpoint reports whether the ProviderConfig sends the provider to a server that is not AWS's, such as an S3 store of one's own.
func HasOwnEndpoint(s *state.State, ref object.Ref) bool {
	config, _ := state.SentObject(s.Objects, ref)
	endpoint := config.At("spec", "endpoint")
	server := endpoint.At("url").Text("static") + endpoint.At("url", "dynamic").Text("host")
	isOnlyForLogin := slices.Equal(endpoint.Strings("services"), []string{"sts"})
	return server != "" && !strings.Contains(server, "amazonaws.com") && !isOnlyForLogin
}

// IsOwnAccount reports whether no setting says where to look, so that the function's own credentials are used on a guess.
func (c Choice) IsOwnAccount() bool {
	return c.Basis != ByEntry && c.Problem == nil && len(c.Identity.Roles) == 0 && c.Identity.Keys == aws.Keys{}
}

// lastRole returns the ARN of the role that the provider ends up in.
func lastRole(config object.Object) (roleARN string, hasRole bool) {
	if chain := config.At("spec").Objects("assumeRoleChain"); len(chain) > 0 {
		return chain[len(chain)-1].Text("roleARN"), true
	}
	credentials := config.At("spec", "credentials")
	roleARN = cmp.Or(
		credentials.At("webIdentity").Text("roleARN"),
		credentials.At("upbound", "webIdentity").Text("roleARN"),
	)
	return roleARN, roleARN != ""
}

func namesAnAccount(role arn.ARN) bool {
	const accountDigits, longestPartition = 12, 20
	isAccount := len(role.AccountID) == accountDigits && strings.Trim(role.AccountID, "0123456789") == ""
	return isAccount && len(role.Partition) <= longestPartition
}
