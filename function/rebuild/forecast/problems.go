package forecast

import "function-aws-importer/function/problem"

// Only a forecast finds these.
var (
	composedAfterTheStep = &problem.Problem{
		Finding: "the step has run for its XR, but gave it no tags or record",
		Fix:     "Move the step after every step that composes resources or sets their tags",
	}
	notUpdated = &problem.Problem{
		Finding: "the provider would not write its tags to AWS",
		Fix:     "Let its managementPolicies allow Update, and don't leave it paused",
	}
	mayBeInAnotherAccount = &problem.Problem{
		Finding: "a ProviderConfig of its XR assumes a role, perhaps in another account than the function's own",
		Fix:     "Set lookupRole, or give each ProviderConfig an entry in accounts",
	}
)
