package rebuild

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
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
	// Secrets are those that its spec refers to, which must be restored before it.
	Secrets []string `json:"secrets,omitempty"`
	// HoldsData means that the resource is of a kind whose contents would be lost with it.
	HoldsData bool `json:"holdsData,omitempty"`
	// Created is the MR's annotation external-create-succeeded. Another value shows that the provider has created the resource again.
	Created string `json:"externalCreateSucceeded,omitempty"`
	// OwnARN is the ARN in the MR's status. With Region and ProviderConfig, it tells the resource from a namesake elsewhere.
	OwnARN         string `json:"arn,omitempty"`
	Region         string `json:"region,omitempty"`
	ProviderConfig string `json:"providerConfig,omitempty"`
	// TagUpdate means, in a forecast, that installing the step would update its tags.
	TagUpdate bool `json:"tagUpdate,omitempty"`

	// Code is that of the problem which gave the Reason.
	Code problem.Code `json:"-"`
	// MR has no Kind if it is the community provider's.
	MR *state.MR `json:"-"`
	// LacksXR means that its XR was not at hand.
	LacksXR bool `json:"-"`
	// Place is where it lives; the region is empty if that is unknown.
	Place Place `json:"-"`
}

// IsSafe reports whether the MR would come back as it is.
func (r *Row) IsSafe() bool { return r.Verdict.IsSafe() }

// Overrule gives the row another verdict, for what the lookups of one XR can't show.
func (r *Row) Overrule(verdict Verdict, why *problem.Problem) {
	r.Verdict, r.By = verdict, ""
	r.Code, r.Reason, r.Fix = why.Code, why.Finding, cmp.Or(why.AuditFix, why.Fix)
}

// UnsupportedRow is the verdict on an MR of the community provider.
func UnsupportedRow(o object.Object) Row {
	mr := state.ReadCommunityMR(o)
	return Row{
		Kind:            mr.Ref().GroupKind(),
		Namespace:       mr.Namespace,
		Name:            mr.Name,
		ExternalName:    mr.ExternalName,
		Created:         mr.SucceededAt,
		MR:              mr,
		Verdict:         Unchecked,
		Code:            problem.Unsupported.Code,
		Reason:          problem.Unsupported.Finding,
		Fix:             problem.Unsupported.Fix,
		ARNs:            []string{},
		DeletesResource: state.DeletesResource(o.At("spec").Strings("managementPolicies"), o.At("spec").Text("deletionPolicy")),
	}
}

// rows gives the audit's verdict on each of the XR's resources.
func (a *Attempt) rows() []Row {
	rows := make([]Row, len(a.decisions))
	for i := range a.decisions {
		rows[i] = a.rowOf(a.now.Resources[i], &a.decisions[i])
	}
	return rows
}

func (a *Attempt) rowOf(now *state.Resource, d *match.Decision) Row {
	r := Row{
		Kind:            now.Kind.GroupKind,
		Namespace:       now.Namespace,
		Name:            now.Name,
		ExternalName:    now.ObservedExternalName,
		ARNs:            append([]string{}, d.ARNs...),
		DeletesResource: now.Observed.DeletesResource(),
		Stuck:           now.Observed.Stuck,
		LacksXR:         a.now.XR.Missing && isComposed(now),
		OwnARN:          now.Observed.ARN,
		Region:          now.Observed.Region,
		ProviderConfig:  now.ProviderConfig().Name,
		Owner:           a.now.XR.Owner,
		Key:             now.CompositionKey,
		LosesSecret:     now.Observed.HasOnlyCopyOfSecret,
		Secrets:         state.SecretNames(now),
		HoldsData:       now.Kind.HoldsData,
		Created:         now.Observed.SucceededAt,
		MR:              &now.Observed,
	}
	j := a.judgeAsFarAsInputShows(now, d)
	r.Overrule(j.Verdict, j.why)
	if now.Observed.HasController() {
		controller := now.Observed.Controller
		controller.Namespace = a.now.XR.Namespace
		if a.now.XR.Missing {
			controller.Namespace = now.Namespace
		}
		r.XR = controller.String()
	}
	if r.Verdict == ComesBack || r.Verdict == WouldImportAnother {
		r.By = string(d.Route)
	}
	if r.Verdict == ComesBack {
		r.Reason += r.By
	}
	if isNeverTagged(now) && r.Verdict != Unchecked {
		r.Fix = problem.FixAddStep
	}
	if r.Stuck && !d.Foreign {
		r.Leaked = slices.DeleteFunc(slices.Clone(d.ARNs), func(arn string) bool {
			return r.ExternalName != "" && strings.HasSuffix(arn, r.ExternalName)
		})
	}
	return r
}

// judgeAsFarAsInputShows turns the verdict into Unchecked where the audit's input lacks something that it rests on.
func (a *Attempt) judgeAsFarAsInputShows(now *state.Resource, d *match.Decision) judgement {
	if !isComposed(now) {
		d = &match.Decision{Resource: d.Resource, Outcome: match.New} // The function never sees this MR.
	}
	switch j := a.judge(now, d); {
	case now.Observed.Trimmed && wasComposed(&now.Observed):
		return judgement{Unchecked, problem.Trimmed}
	case now.Observed.Terminating:
		return judgement{Unchecked, problem.Terminating}
	case !isComposed(now) && !j.IsSafe():
		return judgeBare(now)
	case j.Verdict != NeedsNoImport && !a.now.HasEndpoint && account.HasOwnEndpoint(a.now, now.ProviderConfig()):
		return judgement{Unchecked, problem.OtherEndpoint}
	case j.Verdict == WouldBeDuplicated && a.now.XR.Missing && onlyItsXRKnowsIfGenerated(&now.Observed):
		return judgement{Unchecked, problem.NeedsXR}
	default:
		return j
	}
}

// judgeBare is for an MR that no XR composes, and that the provider would not find by itself.
func judgeBare(now *state.Resource) judgement {
	switch {
	case now.Observed.IsNamedInManifest:
		return judgement{NeedsNoImport, isInManifest}
	case now.ObservedExternalName == "":
		return judgement{Unchecked, problem.NotCreated}
	}
	return judgement{WouldBeDuplicated, problem.NotComposed}
}

// isComposed takes the function's tags as proof too: an MR may have outlived its XR.
func isComposed(r *state.Resource) bool {
	return r.Observed.HasController() || r.ObservedTags.Count() > 0
}

// isNeverTagged reports whether the step would have tagged the MR, had it ever run.
func isNeverTagged(r *state.Resource) bool {
	return isComposed(r) && r.CanCarry() && r.ObservedTags.Count() == 0
}

// wasComposed goes by what survives when a manifest is trimmed.
func wasComposed(mr *state.MR) bool {
	return mr.Key != "" || mr.Labels.Text(stored.LabelComposite) != ""
}

// onlyItsXRKnowsIfGenerated is true of an MR that is named after a nested XR, whose own name may be generated or fixed.
func onlyItsXRKnowsIfGenerated(mr *state.MR) bool {
	namedAfterXR := mr.Controller.Name != "" && strings.Contains(mr.Name, mr.Controller.Name)
	return mr.HasNestedXR() && !mr.HasGeneratedName && namedAfterXR
}
