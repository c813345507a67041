package match

import (
	"testing"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
)

func TestEvidenceIsSharedOnlyWithinAnIdentityAndARegion(t *testing.T) {
	m := &matcher{evidence: NewEvidence()}
	for config, who := range map[string]string{"a": "ours", "same": "ours", "other": "theirs"} {
		m.evidence.Accounts[object.Ref{Name: config}] = account.Choice{Who: who}
	}
	lookups, probes := map[string]bool{}, map[string]bool{}
	for i, at := range [][2]string{{"a", "eu-west-1"}, {"same", "eu-west-1"}, {"other", "eu-west-1"}, {"a", "eu-west-2"}} {
		location := state.Location{ProviderConfig: object.Ref{Name: at[0]}, Region: at[1]}
		m.exactListing(Lookup{Location: location, Filters: []tagging.Filter{{Key: "Name", Values: []string{"main"}}}})
		m.liveness(Probe{Location: location, ARN: "arn:aws:route53:::hostedzone/Z1"})
		lookups[m.result.Questions.Lookups[i].Key()], probes[m.result.Questions.Probes[i].Key()] = true, true
	}
	if len(lookups) != 3 || len(probes) != 3 {
		t.Errorf("got %d lookups and %d probes, want three of each", len(lookups), len(probes))
	}
}
