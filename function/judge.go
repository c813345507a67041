package function

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"function-aws-importer/function/catalog"
)

const (
	fixAddStep      = "Its spec has none of the function's tags: add the step to its Composition, and audit again"
	fixSeeCondition = "See the XR's Recoverable condition"
)

var (
	needsXR = &problem{
		finding: "the lookup depends on its XR, which is not in the input",
		fix:     "Add the XRs: kubectl get managed,composite -A -o yaml",
		cause:   causeSetup,
	}
	notComposed  = &problem{finding: "no XR composes it, so the function never sees it", fix: "Keep " + annotationExternalName + " in its manifest, or compose it"}
	notCreated   = &problem{finding: "it has no external name yet", fix: "Audit again once the provider has created it"}
	stuckUnnamed = &problem{finding: "it has no external name", fix: "Give it the name of what it leaked, if anything, then remove " + annotationCreatePending}
	neverCreates = &problem{finding: "nothing matches, but it may not create anything", fix: "See that its Composition sets " + annotationExternalName}
)

// A judge compares a rebuild's decisions with what one XR's MRs stand for now.
type judge struct {
	*job
	hasXR     bool
	current   map[string]*resource
	decisions []decision
}

func (j judge) rehearsalOf(d *decision) Rehearsal {
	now := j.current[d.key]
	verdict, why := j.verdictOf(d, now)
	r := Rehearsal{
		Kind: d.kind.GroupKind, Namespace: now.namespace, Name: now.name, ExternalName: now.observedName,
		Verdict: verdict, Reason: why.finding, Fix: cmp.Or(why.auditFix, why.fix), ARNs: append([]string{}, d.arns...),
		DeletesResource: now.deletesResource(), Stuck: now.isStuck(), LacksXR: !j.hasXR && now.isComposed(), OwnARN: now.arn(),
	}
	if verdict == ComesBack || verdict == WouldImportAnother {
		r.By = string(d.route)
	}
	if verdict != Unchecked && now.isComposed() && now.canCarry() && now.observedTags.count() == 0 {
		r.Fix = fixAddStep
	}
	if r.Stuck && !d.foreign {
		r.Leaked = slices.DeleteFunc(slices.Clone(d.arns), func(arn string) bool {
			return now.observedName != "" && strings.HasSuffix(arn, now.observedName)
		})
	}
	return r
}

func (j judge) verdictOf(d *decision, now *resource) (Verdict, *problem) {
	adopts := d.kind.Strategy == catalog.FromSpec || d.namesItself() && (now.observedName == now.name || now.observedName == "")
	switch {
	case adopts && (!now.isComposed() || d.outcome == outcomeNew || d.skip):
		return NeedsNoImport, &problem{finding: "the provider finds it by its name or spec"}
	case !now.isComposed():
		return Unchecked, notComposed
	case d.outcome == outcomeWaiting, d.outcome == outcomeRefused && d.problem.cause != causeDoubt:
		return Unchecked, d.problem
	case d.outcome == outcomeRefused:
		return WouldBeRefused, d.problem
	case now.observedName == "" && now.isStuck():
		return Unchecked, stuckUnnamed
	case now.observedName == "":
		return Unchecked, notCreated
	case d.outcome == outcomeImported:
		return j.verdictOfImport(d, now)
	case !d.kind.Known:
		return Unchecked, &problem{finding: "nothing matches, and " + riskUnknownKind.finding, fix: "Upgrade the function"}
	case !allows(now.observed.at("spec"), "Create"):
		return Unchecked, neverCreates
	case !j.hasXR && now.hasNestedXRsName():
		return Unchecked, needsXR
	}
	return WouldBeDuplicated, j.whyNotFound(d, now)
}

func (j judge) verdictOfImport(d *decision, now *resource) (Verdict, *problem) {
	isRevision := d.kind.ImportedByRevision && strings.Contains(d.externalName, "/"+now.observedName+":")
	switch {
	case d.externalName != now.observedName && !isRevision:
		return WouldImportAnother, &problem{
			finding: fmt.Sprintf("a rebuild would import %s, found by %s", quote(d.externalName), d.route),
			fix:     "Make sure that the provider can update this MR's tags, and remove the crossplane tags from the other resource",
		}
	case slices.ContainsFunc(d.arns, func(found string) bool { return inOtherAccount(found, now.arn()) }):
		return Unchecked, &problem{finding: "its match is in another account than its own ARN", fix: fixAccount(now)}
	case now.observedName != now.name && d.kind.Strategy == catalog.FromMetadataName && j.xr.isVolatile(now.observedName):
		return Unchecked, &riskVolatileName.problem
	case d.route == byRecord && !j.hasTimelyCarrier(now):
		return Unchecked, &riskLateCarrier.problem
	}
	return ComesBack, &problem{finding: "found by " + string(d.route)}
}

func (j judge) whyNotFound(d *decision, now *resource) *problem {
	switch {
	case d.skip:
		return &riskSkipped.problem
	case j.xr.ignores(now.observedName, now.arn()):
		return &riskIgnored.problem
	case j.xr.isVolatile(now.observed.at("metadata", "annotations").text(annotationKey)):
		return &riskVolatileKey.problem
	case len(d.arns) > 0:
		return &problem{finding: "its only match has another scope or namespace", fix: fixAuditScope}
	case d.namesItself() && !d.kind.Findable:
		return &riskRenamed.problem
	case j.xr.owner == "" && (d.generated || !d.kind.Findable):
		return &problem{
			finding: "only its XR's identity can find it, and no sibling has an owner tag that outlasts the XR",
			fix:     fixSeeCondition + "; with none, add the step to its Composition",
		}
	case !d.kind.Findable:
		return &problem{finding: "no sibling on AWS carries a record of its name", fix: fixSeeCondition + ", and audit its siblings with it"}
	case len(j.filters) > 0:
		return &problem{finding: "nothing on AWS has its tags and passes the tag filters", fix: fixSeeCondition + ". " + fixAccount(now)}
	}
	return &problem{finding: "nothing on AWS has its tags", fix: fixSeeCondition + ". " + fixAccount(now)}
}

func (j judge) hasTimelyCarrier(recorded *resource) bool {
	key := recordKey(recorded.id)
	return slices.ContainsFunc(j.decisions, func(s decision) bool {
		return s.awsTags != nil && s.awsTags.records[key] != "" && !isLate(j.current[s.key].created(), recorded.created())
	})
}

func fixAccount(r *resource) string {
	return "Check that your credentials, --input and --lookup-role lead to " + cmp.Or(accountOf(r.arn()), "its account")
}

func accountOf(text string) string {
	parsed, _ := arn.Parse(text)
	return parsed.AccountID
}

func inOtherAccount(a, b string) bool {
	return accountOf(a) != "" && accountOf(b) != "" && accountOf(a) != accountOf(b)
}

// isComposed takes the function's tags as proof too: an MR may have outlived its XR.
func (r *resource) isComposed() bool {
	return controllerOf(r.observed.at("metadata")) != nil || r.observedTags.count() > 0
}

// hasNestedXRsName reports whether only the XR could say if the MR's name is generated.
func (r *resource) hasNestedXRsName() bool {
	meta := r.observed.at("metadata")
	xr, top := controllerOf(meta).text("name"), meta.at("labels").text(labelComposite)
	return xr != "" && top != "" && xr != top && meta.text("generateName") == "" && strings.Contains(r.name, xr)
}

// isStuck follows the provider's rule. The times are RFC 3339 in one zone, so they sort as text.
func (r *resource) isStuck() bool {
	annotations := r.observed.at("metadata", "annotations")
	return annotations.text(annotationCreatePending) > max(annotations.text("crossplane.io/external-create-succeeded"), annotations.text("crossplane.io/external-create-failed"))
}

func (r *resource) deletesResource() bool {
	spec := r.observed.at("spec")
	return hasPolicy(spec, "Delete") || hasPolicy(spec, "*") && spec.text("deletionPolicy") != "Orphan"
}
