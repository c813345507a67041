package hold

import (
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// AWS doesn't return a password, so the provider believes whatever the Secret holds at its first read. If the Secret is
// missing then, a generator fills it with a password that the database doesn't have, or its later arrival resets the real one.
// So the MR is paused until the Secret is there. Only the Secret's keys are read here, never a value.

// secretsAtStake are those that must be back before the first read.
func (st *step) secretsAtStake() []state.SecretKey {
	if st.Kind.ReturnsItsSecret || st.forgoesSecrets() {
		return nil
	}
	return st.Secrets()
}

// forgoesSecrets is true while the resource may not exist at all, and once somebody has agreed to a new password.
func (st *step) forgoesSecrets() bool {
	overrides := &st.state.XR.Overrides
	isToBeCreated := st.by == stored.HeldByFail && !st.mayNotBeCreated() && !st.Observed.IsObserved
	return st.by == stored.HeldInDoubt || isToBeCreated && overrides.Creates(st.CompositionKey) ||
		overrides.Accepts(st.CompositionKey)
}

func (st *step) secretsToAskFor() (required []state.Requirement) {
	if !st.state.CanAskForSecrets {
		return nil
	}
	for _, secret := range st.secretsAtStake() {
		// With no namespace the request would fail the XR. The API server refuses such an MR anyway.
		if secret.Namespace != "" {
			required = append(required, state.Requirement{Ref: secret.Ref()})
		}
	}
	return required
}

// missingSecret counts a Secret as missing until Crossplane has answered.
func (st *step) missingSecret() *problem.Problem {
	if !st.state.CanAskForSecrets {
		return nil
	}
	for _, secret := range st.secretsAtStake() {
		found, _ := state.SentObject(st.state.Objects, secret.Ref())
		if found == nil {
			return problem.SecretMissing(secret.String(), "")
		}
		if secret.Key != "" && found.At("data").Text(secret.Key) == "" {
			return problem.SecretMissing(secret.String(), secret.Key)
		}
	}
	return nil
}

func (st *step) uncheckedSecrets() *problem.Problem {
	if st.state.CanAskForSecrets || len(st.secretsAtStake()) == 0 {
		return nil
	}
	return problem.SecretsUnchecked(state.SecretNames(st.Resource))
}

// stopGenerator lets the first read find no password. The one that is generated after the release is then a change, which reaches AWS.
func (st *step) stopGenerator(spec object.Object) {
	for _, field := range catalog.GeneratorFields() {
		if spec[field].GetBoolValue() && st.forgoesSecrets() {
			spec[field] = structpb.NewBoolValue(false)
		}
	}
}
