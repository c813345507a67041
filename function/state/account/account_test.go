package account

import (
	"testing"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

func TestOnlyTheSameIdentityIsTheSameWho(t *testing.T) {
	const role = "arn:aws:iam::444455556666:role/importer"
	keys := []byte("[default]\naws_access_key_id = a\naws_secret_access_key = b")
	s := &state.State{Settings: state.Settings{
		Credentials: Secrets(map[string][]byte{"one": keys, "two": keys}),
		Input: &v1beta1.Input{Accounts: []v1beta1.Account{
			{ProviderConfig: "base"},
			{ProviderConfig: "base-again"},
			{ProviderConfig: "one", Credentials: "one"},
			{ProviderConfig: "two", Credentials: "two"},
			{ProviderConfig: "role", AssumeRoleChain: []v1beta1.Role{{RoleARN: role}}},
			{ProviderConfig: "ticket", AssumeRoleChain: []v1beta1.Role{{RoleARN: role, ExternalID: "ticket"}}},
		}},
	}}
	first := map[string]string{}
	for _, entry := range s.Input.Accounts {
		who := Choose(s, object.Ref{Name: entry.ProviderConfig}).Who
		if earlier, isShared := first[who]; isShared != (entry.ProviderConfig == "base-again") {
			t.Errorf("%s shares its evidence with %q", entry.ProviderConfig, earlier)
		}
		first[who] = entry.ProviderConfig
	}
}
