package hold

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// judge is the last step of a hold. The provider has reported what AWS has.
func (st *step) judge() Plan {
	// A lookup has seen the tags of what it found by them, and import is an operator's word.
	// But in another parent than the lookup's, the provider has found another resource.
	isChecked := slices.Contains([]match.Route{match.ByName, match.ByOwner, match.ByImport, match.ByAdoption}, match.Route(st.by))
	if (!isChecked || st.Kind.HasParent()) && match.IsAnothers(st.state, st.Resource) {
		plan, live := st.hold(onlyObserve, Anothers, problem.ObservedIsAnothers), st.Observed.SyncedTags
		plan.Detail = problem.ObservedIsAnothersWith(live.Text(stored.TagScope), live.Text(stored.TagOwner))
		return plan
	}
	if st.state.XR.Overrides.Accepts(st.CompositionKey) || !st.Policies().Allow("Update") {
		return st.release()
	}
	if harm := HarmOf(st.Resource); harm != nil {
		return st.hold(onlyObserve, Differs, harm.WithAccept())
	}
	var changes []problem.Change
	for _, d := range st.differences() {
		changes = append(changes, d.change())
	}
	if field := st.listThatAwaitsSiblings(); len(changes) == 0 && field != "" {
		return st.hold(onlyObserve, Observing, problem.AwaitsSiblings(field))
	}
	if len(changes) == 0 {
		return st.release()
	}
	plan := st.hold(onlyObserve, Differs, problem.Differs(changes))
	plan.Detail = problem.DiffersInValues(changes)
	return plan
}

// differences are all that the provider would change on AWS after a release, apart from the tags that mark the resource.
func (st *step) differences() []difference {
	spec := st.DesiredSpec.Clone()
	st.addResolved(spec)
	found := st.beyondKeeping(spec)
	for _, s := range st.slots(spec, nil) {
		if s.isSelectedOnce() {
			s.desired[s.Field] = structpb.NewNullValue() // It is to get its live value, whatever the MR has now.
		}
	}
	addOthersValues(spec, st.ObservedSpec)
	found = slices.Concat(newComparison(st.Kind).ofSpec(spec, st.Live), found, st.ofTags())
	slices.SortStableFunc(found, func(a, b difference) int { return strings.Compare(a.path, b.path) })
	return slices.CompactFunc(found, func(a, b difference) bool { return a.path == b.path })
}

// addOthersValues adds the fields that only the MR has. The provider applies those too, and what it saved at the start of a long hold may be out of date.
func addOthersValues(spec, observed object.Object) {
	for key, value := range observed {
		if spec[key] == nil {
			spec[key] = value
		} else if spec.At(key) != nil && !slices.Contains(wholeMaps, key) {
			addOthersValues(spec.At(key), observed.At(key))
		}
	}
}

// ofTags compares the Composition's own tags. One that is made from the XR's name or UID is new in each life, as the MR's name is.
func (st *step) ofTags() []difference {
	wanted, live := object.Object{}, st.Live.At("tags")
	for key, value := range st.Desired.Tags {
		if !st.state.XR.IsVolatile(object.TextOf(value)) {
			wanted[key] = value
		}
	}
	// What another tool managed may have tags that the spec lacks, and the provider would remove those.
	var removed []string
	if slices.Contains([]string{string(match.ByAdoption), string(match.ByImport), stored.HeldByHand}, st.by) {
		for key := range live {
			if st.Desired.Tags[key] == nil && st.Observed.Tags[key] == nil && st.Desired.InitTags[key] == nil {
				removed = append(removed, key)
			}
		}
	}
	return differenceInTags(wanted, live, removed)
}

// release gives the MR back its policies and selectors, and the live values in place of what those would select.
func (st *step) release() Plan {
	plan := Plan{IsReleased: true}
	if st.Observed.IsObserved && !st.Observed.Hold.IsInDoubt() {
		plan.Spec, plan.Kept = st.withLiveValues()
	}
	return plan
}
