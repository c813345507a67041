package rebuild

import (
	"cmp"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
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

// A Row is the verdict on one MR. Its JSON is the audit's output.
type Row struct {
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
	// Stuck is for an MR that is stuck on external-create-pending; Leaked is what its creation left on AWS.
	Stuck  bool     `json:"stuck,omitempty"`
	Leaked []string `json:"leaked,omitempty"`
	// XR, Composition, Owner and Key are empty where the input doesn't show them.
	XR          string `json:"xr"`
	Composition string `json:"composition"`
	Owner       string `json:"owner"`
	Key         string `json:"key"`
	// LosesSecret means that it has a secret which only a backup of the cluster would bring back.
	LosesSecret bool `json:"losesSecret,omitempty"`
	// TagUpdate means, in a forecast, that installing the step would update its tags.
	TagUpdate bool `json:"tagUpdate,omitempty"`

	// MR is nil for one of the community provider.
	MR *state.MR `json:"-"`
	// LacksXR means that its XR was not at hand.
	LacksXR bool `json:"-"`
	// Place is where it lives; the region is empty if that is unknown.
	Place Place `json:"-"`
	// OwnARN is the ARN in the MR's status.
	OwnARN string `json:"-"`
}

// IsSafe reports whether the MR would come back as it is.
func (r *Row) IsSafe() bool { return r.Verdict == ComesBack || r.Verdict == NeedsNoImport }

// Overrule gives the row another verdict, for what the lookups of one XR can't show.
func (r *Row) Overrule(verdict Verdict, why *problem.Problem) {
	r.Verdict, r.By, r.Reason, r.Fix = verdict, "", why.Finding, cmp.Or(why.AuditFix, why.Fix)
}

// UnsupportedRow is the verdict on an MR of the community provider.
func UnsupportedRow(mr object.Object) Row {
	ref := mr.Ref()
	return Row{
		Kind:            ref.GroupKind(),
		Namespace:       ref.Namespace,
		Name:            ref.Name,
		ExternalName:    mr.At("metadata", "annotations").Text(stored.AnnotationExternalName),
		Verdict:         Unchecked,
		Reason:          problem.Unsupported.Finding,
		Fix:             problem.Unsupported.Fix,
		ARNs:            []string{},
		DeletesResource: state.DeletesResource(mr.At("spec").Strings("managementPolicies"), mr.At("spec").Text("deletionPolicy")),
	}
}
