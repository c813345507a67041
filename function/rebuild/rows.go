package rebuild

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// Rows gives the audit's verdict on each of the XR's resources.
func (a *Attempt) Rows() []Row {
	rows := make([]Row, len(a.decisions))
	for i := range a.decisions {
		rows[i] = a.rowOf(a.now.Resources[i], &a.decisions[i])
	}
	return rows
}

func (a *Attempt) rowOf(now *state.Resource, d *match.Decision) Row {
	verdict, why := a.verdictOf(now, d)
	r := Row{
		Kind:            now.Kind.GroupKind,
		Namespace:       now.Namespace,
		Name:            now.Name,
		ExternalName:    now.ObservedExternalName,
		Verdict:         verdict,
		Reason:          why.Finding,
		Fix:             cmp.Or(why.AuditFix, why.Fix),
		ARNs:            append([]string{}, d.ARNs...),
		DeletesResource: now.Observed.DeletesResource(),
		Stuck:           now.Observed.Stuck,
		LacksXR:         a.now.XR.Missing && isComposed(now),
		OwnARN:          now.Observed.ARN,
		Owner:           a.now.XR.Owner,
		Key:             now.CompositionKey,
		LosesSecret:     now.Observed.HasOnlyCopyOfSecret,
		MR:              &now.Observed,
	}
	if now.Observed.HasController() {
		controller := now.Observed.Controller
		controller.Namespace = a.now.XR.Namespace
		if a.now.XR.Missing {
			controller.Namespace = now.Namespace
		}
		r.XR = controller.String()
	}
	if verdict == ComesBack || verdict == WouldImportAnother {
		r.By = string(d.Route)
	}
	if neverTagged := now.CanCarry() && now.ObservedTags.Count() == 0; neverTagged && isComposed(now) && verdict != Unchecked {
		r.Fix = problem.FixAddStep
	}
	if r.Stuck && !d.Foreign {
		r.Leaked = slices.DeleteFunc(slices.Clone(d.ARNs), func(arn string) bool {
			return r.ExternalName != "" && strings.HasSuffix(arn, r.ExternalName)
		})
	}
	return r
}

func (a *Attempt) verdictOf(now *state.Resource, d *match.Decision) (Verdict, *problem.Problem) {
	isLeftToProvider := !isComposed(now) || d.Outcome == match.New || d.Outcome == match.Skipped
	switch {
	case now.Observed.Trimmed && wasComposed(&now.Observed):
		return Unchecked, problem.Trimmed
	case now.Observed.Terminating:
		return Unchecked, problem.Terminating
	case isComposed(now) && a.now.XR.IsVolatile(now.Observed.SpecName):
		return Unchecked, problem.VolatileSpecName
	case isLeftToProvider && now.IsHarmlessToRepeat():
		return NeedsNoImport, &problem.Problem{Finding: "creating it again does no harm"}
	case isLeftToProvider && providerFindsIt(now):
		return NeedsNoImport, &problem.Problem{Finding: "the provider finds it by its name or spec"}
	case !isComposed(now):
		return Unchecked, problem.NotComposed
	case d.Outcome == match.Undecided:
		return Unchecked, problem.Undecided
	case d.Outcome == match.Waiting, d.Problem != nil && d.Problem.Cause != problem.CauseDoubt:
		return Unchecked, d.Problem
	case d.Outcome == match.Refused:
		return WouldBeRefused, d.Problem
	case now.ObservedExternalName == "" && now.Observed.Stuck:
		return Unchecked, problem.StuckUnnamed
	case now.ObservedExternalName == "":
		return Unchecked, problem.NotCreated
	case now.Pinned && a.now.XR.IsVolatile(now.DesiredExternalName):
		return Unchecked, problem.VolatileName
	case now.Pinned:
		return NeedsNoImport, &problem.Problem{Finding: "the Composition sets its external name"}
	case d.Outcome == match.Imported:
		return a.verdictOfImport(now, d)
	case !now.Kind.Known:
		return Unchecked, problem.UnknownKindNotFound
	case !now.Policies().Allow("Create"):
		return Unchecked, problem.NeverCreates
	case a.now.XR.Missing && onlyItsXRKnowsIfGenerated(&now.Observed):
		return Unchecked, problem.NeedsXR
	}
	return WouldBeDuplicated, a.whyNotFound(now, d)
}

func (a *Attempt) verdictOfImport(now *state.Resource, d *match.Decision) (Verdict, *problem.Problem) {
	name := now.ObservedExternalName
	// The Composition must have set such an external name, and would set another after a rebuild.
	isVolatileID := now.Kind.Strategy == catalog.FromMetadataName && name != now.Name && a.now.XR.IsVolatile(name)
	switch difference := a.differenceOf(now, d); {
	case difference == anotherResource && !now.IsHarmlessToRepeat():
		return WouldImportAnother, problem.WouldImport(d.ExternalName, string(d.Route))
	case difference == anotherAccount:
		return Unchecked, problem.MatchInOtherAccount(state.AccountOf(now.Observed.ARN))
	case isVolatileID:
		return Unchecked, problem.VolatileName
	case difference == onlyWithItsCarrier:
		return Unchecked, problem.OnlyWithItsCarrier(a.early[d.Key].Problem)
	}
	return ComesBack, &problem.Problem{Finding: "found by " + string(d.Route)}
}

func (a *Attempt) whyNotFound(now *state.Resource, d *match.Decision) *problem.Problem {
	switch xr := &a.rebuilt.XR; {
	case now.Skipped():
		return problem.Skipped
	case xr.Ignores(now.ObservedExternalName, now.Observed.ARN):
		return problem.Ignored
	case xr.IsVolatile(now.Observed.Key):
		return problem.VolatileKey
	case a.now.HasOtherEnd(now):
		return problem.TagsOfOtherEnd
	case d.Replaces != "":
		return problem.OnlyDeletedMatch
	case len(d.ARNs) > 0:
		return problem.OnlyForeignMatch
	case now.NamesItself() && !now.Kind.Findable:
		return problem.Renamed
	case xr.Owner == "" && !match.Takes(match.ByName, a.rebuilt, d.Resource):
		return problem.NoOwnerTag
	case match.Takes(match.ByRecord, a.rebuilt, d.Resource) && (!now.Kind.Findable || !now.TakesTags()):
		return problem.NoRecordOnAWS
	}
	return problem.NothingHasItsTags(state.AccountOf(now.Observed.ARN), len(a.now.Filters) > 0)
}

// isComposed takes the function's tags as proof too: an MR may have outlived its XR.
func isComposed(r *state.Resource) bool {
	return r.Observed.HasController() || r.ObservedTags.Count() > 0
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
