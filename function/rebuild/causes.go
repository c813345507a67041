package rebuild

import (
	"cmp"
	"slices"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/stored"
)

// An explainer says why a rebuild from the planned tags fails, in words that a claim's author may read.
//
// It only picks the words. Whether the rebuild fails is the verdict's to say, so a cause that is missing
// here can't turn the condition true: the user gets the general problem.RebuildWouldFail instead.
type explainer struct {
	*Attempt
	// planned are the function's own tags for each resource, and onAWS all the tags that the resource will have.
	planned []stored.Tags
	onAWS   []map[string]string
	// carriers has, by a record's key, the positions of the resources that are to carry the record.
	carriers map[string][]int
	// willing has the positions of the resources that take new records.
	willing []int
}

func newExplainer(a *Attempt, planned []stored.Tags, onAWS []map[string]string) *explainer {
	e := &explainer{Attempt: a, planned: planned, onAWS: onAWS, carriers: map[string][]int{}}
	for i, r := range a.now.Resources {
		for key := range planned[i].Records {
			e.carriers[key] = append(e.carriers[key], i)
		}
		if r.TakesNewRecords() {
			e.willing = append(e.willing, i)
		}
	}
	return e
}

func (e *explainer) isSafe(i int) bool { return e.judge(e.now.Resources[i], &e.decisions[i]).IsSafe() }

// lastingCause returns nil if the failure may pass by itself. Until a resource is created, its name and ARN
// are made up, so a failure with no known cause may be due to those.
func (e *explainer) lastingCause(i int, isCreated bool) *problem.Problem {
	r, d := e.now.Resources[i], &e.decisions[i]
	why := e.judge(r, d).why
	cause := e.causeInSettings(r, d, why)
	switch {
	case cause != nil:
		return cause
	case !isCreated && (d.Outcome == match.Waiting || r.Adoption.IsSet() || r.Kind.TagsAreNew && !r.TakesTags()):
		return nil // Only its MR will show its region, what it adopts, or whether its CRD has tags.
	case needsRecord(e.now, r):
		cause = e.causeInRecord(i)
	default:
		cause = e.causeInTags(i, why, isCreated)
	}
	if cause == nil && isCreated && (mayUpdate(r) || needsRecord(e.now, r)) && !e.awaitsCarrier(i) {
		return problem.RebuildWouldFail
	}
	return cause
}

// causeInSettings is for the Input, the annotations and the Composition's names.
func (e *explainer) causeInSettings(r *state.Resource, d *match.Decision, why *problem.Problem) *problem.Problem {
	name, wanted := r.ObservedExternalName, e.now.ImportOf(r)
	switch {
	case why.Is(problem.CodeWrongAccount):
		return problem.SeveralAccounts
	case wanted != "" && wanted != name && !r.Kind.IsAnotherNameOf(wanted, r.Observed.ARN):
		return problem.StaleImport
	case e.rebuilt.Blocked != nil && isRehearsed(d.Resource):
		return e.rebuilt.Blocked
	case why.Is(problem.CodeRecordsUnread) && why.Reason != "":
		return account.ChooseFromSettingsAlone()(e.now, r.ProviderConfig()).Problem
	case why.Reason != "":
		return why
	case r.Skipped() && r.DesiredExternalName != "":
		return problem.SkippedEcho
	case r.Skipped():
		return problem.Skipped
	case e.now.XR.Ignores(name, r.Observed.ARN):
		return problem.Ignored
	case why.Is(problem.CodeBelongsToAnother):
		return problem.SteeredIsAnothers
	case why.Is(problem.CodeSharedWithSibling, problem.CodeHeldBySibling):
		return problem.SharedName
	case !r.Kind.Known:
		return problem.UnknownKind
	case d.NamesItself() && d.Name != name && !r.Pinned:
		return problem.Renamed
	}
	return nil
}

// causeInTags is for a resource that its own tags should find.
func (e *explainer) causeInTags(i int, why *problem.Problem, isCreated bool) *problem.Problem {
	r, planned, onAWS := e.now.Resources[i], &e.planned[i], e.onAWS[i]
	keepsName := e.decisions[i].Name == r.Name && (onAWS[stored.TagName] == r.Name || len(onAWS) == 0)
	if key, fails := failedFilter(r.Adoption.Filters, onAWS); fails && why.Is(problem.CodeNothingToAdopt) {
		return problem.AdoptedLacksTag(key)
	}
	if cause := e.causeInOwner(r); cause != nil && !keepsName {
		return cause
	}
	lacksName := isCreated && planned.ExternalName != r.ObservedExternalName
	lacksOthers := planned.Scope != e.now.Input.Scope || planned.Namespace != r.Namespace ||
		!keepsName && planned.Resource != r.ID
	switch key, fails := failedFilter(e.now.Filters, onAWS); {
	case isCreated && why.Is(problem.CodeTagContradictsARN):
		return problem.NameContradictsARN
	case lacksName && !r.Kind.AcceptsTagValue(r.ObservedExternalName):
		return problem.IllegalName
	case r.Kind.CreateOnlyTags && isCreated && (lacksName || lacksOthers):
		return problem.CreateOnlyTags
	case !r.Kind.CreateOnlyTags && (lacksName || lacksOthers):
		return problem.NoRoom
	case fails && isCreated && len(onAWS) > 0:
		return problem.FilterMismatch(key)
	}
	return nil
}

// causeInOwner is for whatever only the XR's identity and the resource's key can find.
func (e *explainer) causeInOwner(r *state.Resource) *problem.Problem {
	switch in := e.now.Input; {
	case e.now.XR.IsVolatile(r.CompositionKey):
		return problem.VolatileKey
	case !e.now.XR.OwnerLasts:
		return problem.NoOwner
	case in.Scope == "" && in.OnUnscoped != v1beta1.Import:
		return problem.NoScope
	}
	return nil
}

// causeInRecord is for a resource that only a record can bring back.
func (e *explainer) causeInRecord(i int) *problem.Problem {
	r := e.now.Resources[i]
	carriers, ofOwner := e.carriers[stored.RecordKey(r.ID)], e.causeInOwner(r)
	candidates := carriers
	if len(carriers) == 0 {
		candidates = e.willing
	}
	reaches := e.now.Reach(r)
	reached := slices.IndexFunc(candidates, func(c int) bool { return reaches(e.now.Resources[c]) })
	switch {
	case ofOwner != nil && ofOwner != problem.NoScope:
		return ofOwner
	case stored.EncodeRecord(r.ObservedExternalName) == "":
		return problem.IllegalName
	case r.Kind.Pair != nil && len(carriers) == 0:
		return cmp.Or(ofOwner, problem.NoRoom)
	case len(candidates) == 0:
		return problem.NoCarrier
	case ofOwner != nil:
		return ofOwner
	case reached < 0:
		return e.causeInDistance(r, candidates)
	case len(carriers) == 0:
		return problem.CarriersFull
	}
	return e.causeInCarrier(carriers[reached])
}

// causeInDistance says why a rebuild would look for the record on none of the carriers.
func (e *explainer) causeInDistance(recorded *state.Resource, carriers []int) *problem.Problem {
	for _, c := range carriers {
		switch at := e.now.LocationOf(e.now.Resources[c]); {
		case at.Region == "":
			return problem.Creating
		case at.ProviderConfig == recorded.ProviderConfig():
			return problem.CarrierInOtherRegion(at.Region)
		}
	}
	return problem.CarrierOfOtherConfig
}

func (e *explainer) causeInCarrier(c int) *problem.Problem {
	carrier := e.now.Resources[c]
	switch key, fails := failedFilter(e.now.Filters, e.onAWS[c]); {
	case losesItsRecords(e.now, carrier):
		return problem.NoScope
	case e.now.XR.Ignores(carrier.ObservedExternalName, carrier.Observed.ARN):
		return problem.Ignored
	case fails:
		return problem.FilterMismatch(key)
	}
	return e.causeInOwner(carrier)
}

// awaitsCarrier reports whether a sibling that is to carry the resource's record has a cause of its own, or can't be written to.
func (e *explainer) awaitsCarrier(i int) bool {
	return slices.ContainsFunc(e.carriers[stored.RecordKey(e.now.Resources[i].ID)], func(c int) bool {
		return !mayUpdate(e.now.Resources[c]) || c != i && !e.isSafe(c)
	})
}

// needsRecord reports whether the resource's own tags can't bring it back.
func needsRecord(s *state.State, r *state.Resource) bool {
	hasOwnTags := r.Kind.Findable && r.TakesTags() && !s.HasOtherEnd(r)
	return r.NeedsRecord() && !hasOwnTags && !r.Pinned
}

func failedFilter(filters []tagging.Filter, tags map[string]string) (key string, fails bool) {
	for _, f := range filters {
		if tags[f.Key] != f.Values[0] {
			return f.Key, true
		}
	}
	return "", false
}
