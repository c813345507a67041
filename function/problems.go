package function

import (
	"fmt"
	"strings"
)

// A problem tells an engineer under pressure what was found and what to set.
// Its text holds nothing that changes between retries.
type problem struct {
	finding, fix string
	// auditFix takes the place of a fix that makes no sense on the command line.
	auditFix string
	cause    cause
}

// A cause lets the audit tell a refusal from a lookup that could not be made.
type cause int

const (
	causeDoubt cause = iota
	causeAWS
	causeSetup
)

const (
	fixPin        = "set its " + annotationExternalName + " in the Composition"
	fixIgnore     = "the XR's annotation " + annotationIgnore
	fixCreate     = "To let it be created, set onNotFound: Create"
	fixUseARN     = "Set onMissingTag: UseARN if its kind has a verified rule, or " + fixPin
	fixAuditScope = "Give the audit the same --scope as the function has"
)

var (
	noRegion = &problem{
		finding: "it has no region yet, so it was not looked up",
		fix:     "Set spec.forProvider.region",
		cause:   causeSetup,
	}
	noRecord = &problem{
		finding: "no sibling carries a record of its name, and onNotFound is Fail",
		fix:     "If it exists, " + fixPin + ". " + fixCreate,
	}
	carrierWaiting = &problem{
		finding: "it is new, but its name may be recorded on a sibling that has no region yet",
		fix:     "In a restore, set onNotFound: Fail, and " + fixPin,
	}
	notFoundWithoutOwner = &problem{
		finding: "its name is generated, its XR has no identity to find it by, and onNotFound is Fail",
		fix:     "Set ownerPath as it was before, or " + fixPin + ". " + fixCreate,
	}
	ignoredButNamed = &problem{
		finding: "its match is ignored, but its name is its id, so the provider will adopt that resource if it still exists",
		fix:     "Unless it was deleted, give this one another metadata.name",
	}
	foundForOtherTenant = &problem{
		finding: "it is new, because the only match belongs to a claim in another namespace",
		fix:     "If the claim has moved, " + fixPin,
	}
)

func lookupFailed(err error) *problem {
	finding, fix, _ := strings.Cut(err.Error(), ". ")
	return &problem{finding: "the lookup failed: " + finding, fix: fix, cause: causeAWS}
}

func emptyPath(field, path string) *problem {
	return &problem{
		finding: fmt.Sprintf("the XR has no usable value at %s %s", field, quote(path)),
		fix:     "Set that field to a string or number that fits in a tag, or correct the path in the Input",
		cause:   causeSetup,
	}
}

func noAccount(providerConfig string) *problem {
	return &problem{
		finding: fmt.Sprintf("the Input's accounts have no entry for the ProviderConfig %s", quote(providerConfig)),
		fix:     "Add one, with only providerConfig for the function's own account, or set lookupRole",
		cause:   causeSetup,
	}
}

func badCredential(name, fault string) *problem {
	finding, fix, _ := strings.Cut(fault, ". ")
	return &problem{
		finding:  fmt.Sprintf("the step credential %s %s", quote(name), finding),
		fix:      fix,
		auditFix: "Give it with --credentials NAME=FILE",
		cause:    causeSetup,
	}
}

func noProviderConfig(key string) *problem {
	return &problem{
		finding:  fmt.Sprintf("%s was not found, so its account is unknown", quote(key)),
		fix:      "Create it, correct providerConfigRef, or give it an entry in the Input's accounts",
		auditFix: "Add it to the input, or give it an entry in the Input's accounts",
		cause:    causeSetup,
	}
}

func badProviderConfig(key string) *problem {
	return &problem{
		finding: fmt.Sprintf("the last roleARN of %s names no account", quote(key)),
		fix:     "Correct it, or give the ProviderConfig an entry in the Input's accounts",
		cause:   causeSetup,
	}
}

func notFound(region string, otherScope []candidate) *problem {
	p := &problem{
		finding: fmt.Sprintf("nothing in %s matches, and onNotFound is Fail", region),
		fix:     "If it exists, check the account and tagFilters, or " + fixPin + ". " + fixCreate,
	}
	if len(otherScope) > 0 {
		p.finding = fmt.Sprintf("the only match in %s has the scope %s, and onNotFound is Fail", region, quote(otherScope[0].scope))
		p.fix = "If that is this control plane, correct the scope. " + fixCreate
	}
	return p
}

func foundInOtherScope(c candidate, ours string) *problem {
	return &problem{
		finding: fmt.Sprintf("it is new, because its match has the scope %s and ours is %s", quote(c.scope), quote(ours)),
		fix:     "If that is another control plane, all is well. If not, correct the scope",
	}
}

func wouldTakeOver(c candidate) *problem {
	return &problem{
		finding: fmt.Sprintf("its name is its id, so the provider would take over %s, which belongs to another namespace or scope", clip(c.arn)),
		fix:     "Give it another metadata.name. If it is yours, correct the scope or " + fixPin,
	}
}

func scopeNotSet(c candidate) *problem {
	return &problem{
		finding:  fmt.Sprintf("its match has the scope %s, and this control plane has none", quote(c.scope)),
		fix:      fmt.Sprintf("If this is that control plane, set scope: %s in the Input, or IMPORTER_SCOPE. If not, set a scope of its own", quote(c.scope)),
		auditFix: fixAuditScope,
	}
}

func unscoped(cs []candidate) *problem {
	return &problem{
		finding: fmt.Sprintf("%s has this owner but no scope, so it may be another live cluster's", listOf(arnsOf(cs), maxARNsShown, clip)),
		fix: "If it is yours, set onUnscoped: Import. If it is another cluster's or deleted, set onUnscoped: Ignore or list it in " + fixIgnore +
			". Set a scope to be spared this next time",
	}
}

func missingTag(c candidate, nameIsID bool) *problem {
	p := &problem{finding: fmt.Sprintf("%s matches but has no usable tag %s", clip(c.arn), tagExternalName)}
	p.fix = "If it is this resource, add that tag with its external name (onMissingTag: UseARN has no verified rule for it)"
	if c.arnName != "" {
		p.fix = "If it is this resource, set onMissingTag: UseARN or add that tag with its external name"
	}
	if nameIsID {
		p.fix += ". If not, give this one another metadata.name"
	} else {
		p.fix += ". If not, list it in " + fixIgnore
	}
	return p
}

func contradiction(c candidate) *problem {
	return &problem{
		finding: fmt.Sprintf("%s is tagged %s=%s, but its ARN says %s", clip(c.arn), tagExternalName, quote(c.externalName), quote(c.arnName)),
		fix:     "If it is this resource, correct the tag. If it is a copy, list its ARN in " + fixIgnore,
	}
}

func severalMatches(cs []candidate) *problem {
	return &problem{
		finding: "several resources match: " + listOf(arnsOf(cs), maxARNsShown, clip),
		fix:     "List the wrong ones in " + fixIgnore + ", or remove their crossplane tags",
	}
}

func severalRecords(names []string) *problem {
	return &problem{
		finding: "its siblings' records disagree: " + listOf(names, maxARNsShown, quote),
		fix:     "List the wrong ones in " + fixIgnore,
	}
}

func carrierRefused(p *problem) *problem {
	return &problem{finding: "its name may be recorded on a sibling that was refused", fix: "Mend that refusal first", cause: p.cause}
}

func takenBySibling(externalName, sibling string) *problem {
	return &problem{
		finding: fmt.Sprintf("it matches %s, which its sibling %s has already", quote(externalName), quote(sibling)),
		fix:     "Give one of them another metadata.name, or list that name in " + fixIgnore,
	}
}
