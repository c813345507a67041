package rebuild

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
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

// IsSafe reports whether the MR would come back with the resource that it has.
func (v Verdict) IsSafe() bool { return v == ComesBack || v == NeedsNoImport }

// A judgement is a verdict and its explanation. The explanation may name another tenant's resource, so it is not for a claim.
type judgement struct {
	Verdict
	why *problem.Problem
}

// These explain the safe verdicts.
var (
	isHarmless   = &problem.Problem{Finding: "creating it again does no harm"}
	findsItself  = &problem.Problem{Finding: "the provider finds it by its name or spec"}
	isPinned     = &problem.Problem{Finding: "the Composition sets its external name"}
	isInManifest = &problem.Problem{Finding: "its applied manifest has its external name"}
	isFoundAgain = &problem.Problem{Finding: "found by "}
)

// judge compares a resource as it is now with a rebuild's decision for it. Every safe verdict comes from here.
func (a *Attempt) judge(now *state.Resource, d *match.Decision) judgement {
	isLeftToProvider := d.Outcome == match.New || d.Outcome == match.Skipped
	switch {
	case a.now.XR.IsVolatile(now.Desired.SpecName):
		return judgement{Unchecked, problem.VolatileSpecName}
	case now.Pinned && a.now.XR.IsVolatile(now.DesiredExternalName):
		return judgement{Unchecked, problem.VolatileName}
	case isLeftToProvider && !now.Pinned && now.IsHarmlessToRepeat():
		return judgement{NeedsNoImport, isHarmless}
	case now.Observed.Hold != nil && now.Observed.Hold.Awaits == string(hold.NotOnAWS):
		return judgement{Unchecked, problem.HeldAsMissing}
	case d.GivenName != "" && a.early[d.Key] != nil && a.early[d.Key].Outcome == match.Refused:
		return judgement{WouldBeRefused, a.early[d.Key].Problem}
	case isLeftToProvider && !now.Pinned && providerFindsIt(now, d):
		return judgement{NeedsNoImport, findsItself}
	case d.Outcome == match.Undecided:
		return judgement{Unchecked, problem.Undecided}
	case d.Outcome == match.Waiting, d.Problem != nil && d.Problem.Cause != problem.CauseDoubt:
		return judgement{Unchecked, d.Problem}
	case now.PinsAnAssignedID() && pinIsALabel(now):
		return judgement{WouldBeDuplicated, problem.PinnedToLabel}
	case d.Outcome == match.Refused && d.FoundNothing && a.now.XR.IsVolatile(now.CompositionKey):
		return judgement{WouldBeRefused, problem.VolatileKey}
	case d.Outcome == match.Refused:
		return judgement{WouldBeRefused, d.Problem}
	case now.ObservedExternalName == "" && now.Observed.Stuck:
		return judgement{Unchecked, problem.StuckUnnamed}
	case now.ObservedExternalName == "":
		return judgement{Unchecked, problem.NotCreated}
	case now.Pinned && !a.missesItsTags(now, d):
		return judgement{NeedsNoImport, isPinned}
	case d.Outcome == match.Imported:
		return a.judgeImport(now, d)
	case !now.Kind.Known:
		return judgement{Unchecked, problem.UnknownKindNotFound}
	case !now.Policies().Allow("Create"):
		return judgement{Unchecked, problem.NeverCreates}
	}
	return judgement{WouldBeDuplicated, a.whyNotFound(now, d)}
}

func (a *Attempt) judgeImport(now *state.Resource, d *match.Decision) judgement {
	name, ownARN := now.ObservedExternalName, now.Observed.ARN
	isRevision := now.Kind.ImportedByRevision && strings.Contains(d.ExternalName, "/"+name+":")
	isSame := d.ExternalName == name || isRevision || now.Kind.IsAnotherNameOf(d.ExternalName, ownARN)
	// The Composition must have set such an external name, and would set another after a rebuild.
	isVolatileID := now.Kind.Strategy == catalog.FromMetadataName && name != now.Name && a.now.XR.IsVolatile(name)
	switch {
	case !isSame && !now.IsHarmlessToRepeat():
		return judgement{WouldImportAnother, problem.WouldImport(d.ExternalName, string(d.Route))}
	case slices.ContainsFunc(d.ARNs, func(found string) bool { return inOtherAccount(found, ownARN) }):
		return judgement{Unchecked, problem.MatchInOtherAccount(state.AccountOf(ownARN))}
	case isVolatileID && a.now.LacksDesiredState:
		return judgement{Unchecked, problem.VolatileName}
	case restsOnCarrier(*d) && a.early[d.Key].IDOnAWS() != name:
		return judgement{Unchecked, problem.OnlyWithItsCarrier(a.early[d.Key].Problem)}
	}
	return judgement{ComesBack, isFoundAgain}
}

// providerFindsIt reports whether the provider would arrive at the same AWS resource with no import.
func providerFindsIt(now *state.Resource, d *match.Decision) bool {
	hasLastingName := d.NamesItself() || d.GivenName != ""
	return now.Kind.Strategy == catalog.FromSpec || hasLastingName && d.IDOnAWS() == cmp.Or(now.ObservedExternalName, now.Name)
}

// pinIsALabel reports whether the Composition's external name is not the id that AWS assigned.
// It asks the status too, since the Composition and the provider overwrite each other's annotation.
func pinIsALabel(r *state.Resource) bool {
	pin, id := r.DesiredExternalName, r.Observed.ID
	// For some kinds the external name is a part of the id, or the other way round.
	isAnotherID := id != "" && !strings.Contains(id, pin) && !strings.Contains(pin, id)
	return r.ObservedExternalName != "" &&
		(pin != r.ObservedExternalName || isAnotherID || r.Kind.Contradicts(pin, r.Observed.ARN))
}

// missesItsTags reports whether a pinned resource's lookup found nothing, although its status shows tags that a lookup
// in the right account must find. The provider would then wipe the records that those tags hold.
func (a *Attempt) missesItsTags(now *state.Resource, d *match.Decision) bool {
	synced, owner := now.Observed.SyncedTags, a.rebuilt.XR.Owner
	_, failsFilter := now.Observed.FailedFilter(a.now.Filters)
	isTaggedAsOurs := owner != "" && synced.Text(stored.TagOwner) == owner && synced.Text(stored.TagResource) == d.ID
	return match.IsLookedUp(d.Resource) && d.Found == nil && isTaggedAsOurs && now.TagsSuffice() && !failsFilter
}

func inOtherAccount(a, b string) bool {
	return state.AccountOf(a) != "" && state.AccountOf(b) != "" && state.AccountOf(a) != state.AccountOf(b)
}

func (a *Attempt) whyNotFound(now *state.Resource, d *match.Decision) *problem.Problem {
	switch xr := &a.rebuilt.XR; {
	case now.Skipped():
		return problem.Skipped
	case xr.Ignores(now.ObservedExternalName, now.Observed.ARN):
		return problem.Ignored
	case xr.IsVolatile(now.CompositionKey):
		return problem.VolatileKey
	case a.now.HasOtherEnd(now):
		return problem.TagsOfOtherEnd
	case d.Replaces != "":
		return problem.OnlyDeletedMatch
	case len(d.ARNs) > 0:
		return problem.OnlyForeignMatch
	case d.NamesItself() && !now.Kind.Findable:
		return problem.Renamed
	case xr.Owner == "" && !match.Takes(match.ByName, a.rebuilt, d.Resource):
		return problem.NoOwnerTag
	case match.Takes(match.ByRecord, a.rebuilt, d.Resource) && (!now.Kind.Findable || !now.TakesTags()):
		return problem.NoRecordOnAWS
	}
	return problem.NothingHasItsTags(state.AccountOf(now.Observed.ARN), len(a.now.Filters) > 0)
}
