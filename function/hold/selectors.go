package hold

import (
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

// A selector is resolved once, to whatever matches at that moment. During a restore that may be two of three security
// groups, and the provider would write that list to AWS. So a field that a selector fills gets the value that AWS has,
// which is the one that the selector gave in the first life. A selector does nothing while its field has a value.
//
// A reference by name, and a selector that resolves always, mean what they resolve to now. Their values are compared instead.

// A slot is one field that a reference can fill, in one block of the desired spec.
type slot struct {
	catalog.Reference
	// desired is the block. The other two are its counterparts in the observed spec and the status, or nil.
	desired, observed, live object.Object
	// isInList means that a list encloses it. Each apply replaces such a list whole, with what the provider wrote into it.
	isInList bool
	// peers are the live blocks of its list, if that has several.
	peers []object.Object
}

func (s slot) isSetByComposition() bool { return !isEmpty(s.desired[s.Field]) }

func (s slot) resolvesAlways() bool {
	return s.desired.At(s.Selector, "policy").Text("resolve") == "Always"
}

// isResolvedAnew reports whether a reference by name, or a selector that resolves always, gives the value.
func (s slot) isResolvedAnew() bool {
	return s.resolvesAlways() || !s.isSetByComposition() && !isEmpty(s.desired[s.Ref])
}

// isSelectedOnce reports whether a selector gives the value, and would never change it.
func (s slot) isSelectedOnce() bool {
	return s.desired.At(s.Selector) != nil && !s.isSetByComposition() && !s.isResolvedAnew()
}

// slots returns each slot of the spec, which is the desired forProvider or a copy.
func (st *step) slots(spec, live object.Object) (slots []slot) {
	for _, reference := range st.Kind.References {
		slots = append(
			slots,
			st.slotsBelow(slot{Reference: reference, desired: spec, observed: st.ObservedSpec, live: live}, 0)...)
	}
	return slots
}

func (st *step) slotsBelow(outer slot, depth int) (slots []slot) {
	if depth == len(outer.Block) {
		return []slot{outer}
	}
	key := outer.Block[depth]
	desired, observed, live := outer.desired.Blocks(key), outer.observed.Blocks(key), outer.live.Blocks(key)
	partners := newComparison(st.Kind).pairBlocks(outer.Block[:depth+1], desired, live)
	for i, block := range desired {
		inner := slot{
			Reference: outer.Reference,
			desired:   block,
			live:      partners[i],
			observed:  counterpart(block, i, len(desired), observed),
		}
		inner.isInList = outer.isInList || outer.desired[key].GetListValue() != nil
		if len(desired) > 1 {
			inner.peers = st.Live.BlocksAt(outer.Block[:depth+1])
		}
		slots = append(slots, st.slotsBelow(inner, depth+1)...)
	}
	return slots
}

// counterpart finds the desired block, which is at a position in a list of some length, among the observed ones.
func counterpart(desired object.Object, position, length int, observed []object.Object) object.Object {
	isSame := func(block object.Object) bool { return block.Includes(desired) }
	switch moved := slices.IndexFunc(observed, isSame); {
	case position < len(observed) && isSame(observed[position]):
		return observed[position]
	case moved >= 0:
		return observed[moved]
	case length == len(observed):
		return observed[position] // The Composition has edited the block, or a hold has left out its selector.
	}
	return nil
}

// leaveOutListSelectors spares the selectors for one value, since the provider may need such a value to work out the id.
func leaveOutListSelectors(kind *catalog.Kind, spec object.Object) {
	for _, reference := range kind.References {
		for _, block := range spec.BlocksAt(reference.Block) {
			if reference.IsList && !(slot{Reference: reference, desired: block}).resolvesAlways() {
				delete(block, reference.Selector)
			}
		}
	}
}

// isIdentifiedBySelector reports whether the selector has found a value that one of the list's live blocks has. That is the block that
// it means, as where a listener forwards to blue and to green. Another value is only another candidate, and says nothing.
func (s slot) isIdentifiedBySelector() bool {
	hasIt := func(live object.Object) bool { return live.Text(s.Field) == s.observed.Text(s.Field) }
	return s.isSelectedOnce() && !s.IsList && slices.ContainsFunc(s.peers, hasIt)
}

// listThatAwaitsSiblings returns a list that the Composition leaves empty so far, while on AWS it has a sibling that is yet to be observed.
// The Composition may be filling it in as they report, and the provider would write each short list on the way.
func (st *step) listThatAwaitsSiblings() (path string) {
	isUnobserved := func(item string) bool {
		return slices.ContainsFunc(st.unobserved, func(name string) bool { return item == name || endsARN(item, name) })
	}
	for _, s := range st.slots(st.DesiredSpec, st.Live) {
		isLeftEmpty := !s.isSetByComposition() && !s.isSelectedOnce() && !s.isResolvedAnew()
		if isLeftEmpty && slices.ContainsFunc(s.live.Strings(s.Field), isUnobserved) {
			return s.Path()
		}
	}
	return ""
}

// addResolved copies into the spec what the provider has resolved anew.
func (st *step) addResolved(spec object.Object) {
	for _, s := range st.slots(spec, nil) {
		if (s.isResolvedAnew() || s.isIdentifiedBySelector()) && !isEmpty(s.observed[s.Field]) {
			s.desired[s.Field] = s.observed[s.Field]
		}
	}
}

// beyondKeeping returns the fields that a selector would change although it is sent the live value.
func (st *step) beyondKeeping(spec object.Object) (found []difference) {
	for _, s := range st.slots(spec, st.Live) {
		if !s.isSelectedOnce() || s.live == nil {
			continue
		}
		live, observed := s.live[s.Field], s.observed[s.Field]
		isOptional := s.desired.At(s.Selector, "policy").Text("resolution") == "Optional"
		isNotLive := func(item string) bool { return !slices.Contains(s.live.Strings(s.Field), item) }
		switch {
		case s.IsList && slices.ContainsFunc(s.observed.Strings(s.Field), isNotLive):
			// The selector was resolved before the hold began. Items that the provider owns can't be taken off its list.
			found = append(found, difference{s.Path(), observed, live})
		case !isEmpty(live):
		case s.IsList && !isOptional:
			found = append(found, difference{s.Path(), structpb.NewStringValue("what its selector finds"), live})
		case live != nil && !isEmpty(observed):
			found = append(found, difference{s.Path(), observed, live})
		}
	}
	return found
}

// withLiveValues returns the desired spec with a value for each selector that resolves once, and the paths of those fields.
func (st *step) withLiveValues() (spec object.Object, kept []string) {
	// The resolved values help to tell the blocks of a list apart, but they are the provider's to send.
	resolved, spec := st.DesiredSpec.Clone(), st.DesiredSpec.Clone()
	st.addResolved(resolved)
	paired := st.slots(resolved, st.Live)
	for i, s := range st.slots(spec, nil) {
		live := paired[i].live[s.Field]
		hasItAlready := !s.isInList && !isEmpty(s.observed[s.Field]) &&
			newComparison(st.Kind).isSame(s.Path(), s.observed[s.Field], live)
		if s.isSelectedOnce() && !isEmpty(live) && !hasItAlready {
			s.desired[s.Field], kept = live, append(kept, s.Path())
		}
	}
	return spec, slices.Compact(kept)
}

// keep sends a released MR's kept values again, since an apply removes what it leaves out.
func (st *step) keep() Plan {
	if len(st.Observed.Kept) == 0 {
		return Plan{}
	}
	plan := Plan{Spec: st.DesiredSpec.Clone()}
	for _, s := range st.slots(plan.Spec, nil) {
		// In a first life, a changed selector inside a list is resolved anew.
		isEdited := s.isInList &&
			!proto.Equal(s.desired.At(s.Selector, "matchLabels").Value(), s.observed.At(s.Selector, "matchLabels").Value())
		if value := s.observed[s.Field]; s.isSelectedOnce() && !isEmpty(value) && !isEdited &&
			slices.Contains(st.Observed.Kept, s.Path()) {
			s.desired[s.Field], plan.Kept = value, append(plan.Kept, s.Path())
		}
	}
	plan.Kept = slices.Compact(plan.Kept)
	return plan
}
