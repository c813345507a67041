package function

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
)

// A Verdict says what a rebuild would do to an MR.
type Verdict string

// The verdicts.
const (
	WouldImportAnother Verdict = "would-import-another"
	WouldBeDuplicated  Verdict = "would-be-duplicated"
	WouldBeRefused     Verdict = "would-be-refused"
	Unchecked          Verdict = "unchecked"
	ComesBack          Verdict = "comes-back"
	NeedsNoImport      Verdict = "needs-no-import"
)

// A Rehearsal is the verdict on one MR. Its JSON is the audit's output.
type Rehearsal struct {
	Kind         string  `json:"kind"`
	Namespace    string  `json:"namespace"`
	Name         string  `json:"name"`
	ExternalName string  `json:"externalName"`
	Verdict      Verdict `json:"verdict"`
	// By is name, owner or record, if something would be imported.
	By     string   `json:"by,omitempty"`
	Reason string   `json:"reason"`
	Fix    string   `json:"fix,omitempty"`
	ARNs   []string `json:"arns"`
	// DeletesResource means that deleting the MR would delete the AWS resource.
	DeletesResource bool `json:"deletesResource"`
	// Leaked is what the creation of an MR that is stuck on external-create-pending left on AWS.
	Leaked []string `json:"leaked,omitempty"`

	// Place is where it was looked up; its region is empty if it wasn't.
	Place Place `json:"-"`
	// OwnARN is the ARN in the MR's status.
	OwnARN string `json:"-"`
}

var (
	needsXR = &problem{
		finding: "a tag filter's valuePath needs its XR, which is not in the input",
		fix:     "Add the XRs: kubectl get managed,composite -A -o yaml",
		cause:   causeSetup,
	}
	notComposed = &problem{
		finding: "no XR composes it, so the function never sees it",
		fix:     "Keep " + annotationExternalName + " in its manifest, or compose it",
	}
	notCreated = &problem{finding: "it has no external name yet", fix: "Audit again once the provider has created it"}
	stuck      = &problem{
		finding: "it is stuck on " + annotationCreatePending,
		fix:     "Give it the external name of what it leaked, if anything, then remove that annotation",
	}
)

// judge compares a rebuild's decision with what the MR stands for now.
func judge(j *job, d *decision, current map[string]*resource, siblings []decision) Rehearsal {
	now := current[d.key]
	verdict, why := verdictOf(j, d, now)
	if verdict == ComesBack && d.route == byRecord && !hasTimelyCarrier(now, current, siblings) {
		verdict, why = Unchecked, &riskLateCarrier.problem
	}
	r := Rehearsal{
		Kind: d.kind.GroupKind, Namespace: now.namespace, Name: now.name, ExternalName: now.observedName,
		Verdict: verdict, Reason: why.finding, Fix: cmp.Or(why.auditFix, why.fix), ARNs: append([]string{}, d.arns...),
		DeletesResource: now.deletesResource(), OwnARN: now.observed.at("status", "atProvider").text("arn"),
	}
	if verdict == ComesBack || verdict == WouldImportAnother {
		r.By = string(d.route)
	}
	if now.isStuck() && d.outcome != outcomeNew {
		r.Leaked = slices.DeleteFunc(slices.Clone(d.arns), func(arn string) bool {
			return now.observedName != "" && strings.HasSuffix(arn, now.observedName)
		})
	}
	return r
}

func verdictOf(j *job, d *decision, now *resource) (Verdict, *problem) {
	adopts := d.kind.Strategy == catalog.FromSpec || d.namesItself() && (now.observedName == now.name || now.observedName == "")
	composed := controllerOf(now.observed.at("metadata")) != nil || now.observedTags.count() > 0
	switch {
	case adopts && (!composed || d.outcome == outcomeNew || d.skip):
		return NeedsNoImport, &problem{finding: "the provider finds it by its name or spec"}
	case !composed:
		return Unchecked, notComposed
	case d.outcome == outcomeWaiting, d.outcome == outcomeRefused && d.problem.cause != causeDoubt:
		return Unchecked, d.problem
	case d.outcome == outcomeRefused:
		return WouldBeRefused, d.problem
	case now.isStuck() && now.observedName == "":
		return Unchecked, stuck
	case now.observedName == "":
		return Unchecked, notCreated
	case d.outcome == outcomeImported && isSame(d, now.observedName):
		return ComesBack, &problem{finding: "found by " + string(d.route)}
	case d.outcome == outcomeImported:
		return WouldImportAnother, &problem{
			finding: fmt.Sprintf("a rebuild would import %s, found by %s", quote(d.externalName), d.route),
			fix:     "Make sure that the provider can update this MR's tags, and remove the crossplane tags from the other resource",
		}
	case !d.kind.Known:
		return Unchecked, &problem{finding: "nothing matches, and " + riskUnknownKind.finding, fix: "Upgrade the function"}
	}
	return WouldBeDuplicated, whyNotFound(j, d)
}

func isSame(d *decision, externalName string) bool {
	return d.externalName == externalName || d.kind.ImportedByRevision && strings.Contains(d.externalName, "/"+externalName+":")
}

func whyNotFound(j *job, d *decision) *problem {
	switch {
	case d.skip:
		return &riskSkipped.problem
	case d.problem != nil:
		return d.problem
	case d.namesItself() && !d.kind.Findable:
		return &riskRenamed.problem
	case j.xr.owner == "" && (d.generated || !d.kind.Findable):
		return &problem{
			finding: "only its XR's identity can find it, and no sibling has an owner tag that outlasts the XR",
			fix:     "Add the step to its Composition, and see the XR's Recoverable condition",
		}
	case !d.kind.Findable:
		return &problem{finding: "no sibling on AWS carries a record of its name", fix: "See the XR's Recoverable condition, and audit its siblings with it"}
	}
	return &problem{finding: "nothing on AWS has its tags", fix: "See the XR's Recoverable condition, and check the account that the audit looks in"}
}

func hasTimelyCarrier(recorded *resource, current map[string]*resource, siblings []decision) bool {
	return slices.ContainsFunc(siblings, func(s decision) bool {
		return s.awsTags != nil && s.awsTags.records[recordKey(recorded.id)] != "" && !isLate(current[s.key].created(), recorded.created())
	})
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
