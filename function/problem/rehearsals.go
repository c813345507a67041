package problem

import "fmt"

// What a rehearsal can find. These reach the claim, so none names a match: it may be another tenant's.
var (
	RehearsalFoundNothing = risk("RehearsalFoundNothing", ReasonRehearsalFailed, "a rebuild's lookup found nothing",
		"Check that lookupRole or accounts lead to its account, and that its tags are on AWS; "+
			"if AWS doesn't list its kind, "+fixKeepImport)
	RehearsalFoundSecond = risk("RehearsalFoundSecond", ReasonRehearsalFailed, "a rebuild's lookup found a second match",
		"Run the audit to see it, and list it in "+fixIgnore+" or remove its crossplane tags")
	RehearsalFoundAnother = risk(
		"RehearsalFoundAnother",
		ReasonRehearsalFailed,
		"a rebuild's lookup found another resource in its place",
		RehearsalFoundSecond.Fix,
	)
	RehearsalRefused = risk("RehearsalRefused", ReasonRehearsalFailed, "a rebuild would refuse what its lookup found",
		"Run the audit to see why")
)

// WithoutRemedy is for a problem that a rebuild would meet. No command for that day should be run today.
func (p *Problem) WithoutRemedy() *Problem {
	if p == nil {
		return nil
	}
	plain := *p
	plain.Remedy = Remedy{}
	return &plain
}

// RehearsalInOtherAccount takes the account of the MR's own ARN.
func RehearsalInOtherAccount(account string) *Problem {
	return risk("RehearsalInOtherAccount", ReasonRehearsalFailed,
		fmt.Sprintf("a rebuild's lookup found it in another account than that of its ARN, %s", clip(account)),
		"Set lookupRole, or give its ProviderConfig an entry in accounts")
}
