package terraform

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/go-cty/cty/msgpack"
)

// ErrStuck is in the error of an update that upjet would refuse. No later one gets through either.
var ErrStuck = errors.New("the provider would replace it")

// Sync plans as upjet does, and applies any difference in place. It ignores the attributes that are named, in camel case,
// as upjet ignores those that only initProvider has. It returns the new state, and the attributes that differed.
func (t *Type) Sync(ctx context.Context, state, config Object, ignored []string) (Object, []string, error) {
	prior := t.withEmptyCollections(state)
	for attribute, given := range config.value.AsValueMap() {
		if slices.Contains(ignored, FieldName(attribute)) {
			prior = prior.with(attribute, given)
		}
	}
	plan, err := t.plan(ctx, prior, config)
	if err != nil {
		return Object{}, nil, err
	}
	planned, err := t.unpack(plan.PlannedState)
	if err == nil && plan.LegacyTypeSystem && len(differences(prior, planned)) == 0 {
		plan, planned, err = t.planWhatIsHidden(ctx, prior, config)
	}
	if err != nil {
		return Object{}, nil, err
	}
	changed := differences(prior, planned)
	if len(changed) == 0 {
		return state, nil, nil
	}
	isUnchanged := func(attribute string) bool { return !slices.Contains(changed, attribute) }
	if arguments := slices.DeleteFunc(plan.replacedFor(), isUnchanged); len(arguments) > 0 {
		return Object{}, changed, fmt.Errorf("%w, for %s", ErrStuck, strings.Join(arguments, ", "))
	}
	state, err = t.apply(ctx, prior, config, plan)
	return state, changed, err
}

// withEmptyCollections fills in the blocks, and the computed lists and sets, that a read has left out. A plan would take each
// for a change to an unknown value, with or without an import.
func (t *Type) withEmptyCollections(state Object) Object {
	state = Object{t.block.withEmptyBlocks(state.value)}
	for _, a := range t.block.Attributes {
		if a.Computed && !state.has(a.Name) && (a.Type.IsListType() || a.Type.IsSetType()) {
			state = state.with(a.Name, collection(a.Type.Type, nil))
		}
	}
	return state
}

// planWhatIsHidden finds "absent" against "false", which upjet counts. Terraform's SDK reports that only beside another
// difference. So this plans from a state with one more, and keeps that one out of the result.
func (t *Type) planWhatIsHidden(ctx context.Context, prior, config Object) (*response, Object, error) {
	nudged, nudges := t.nudge(prior, config)
	if len(nudges) == 0 {
		return nil, Object{}, fmt.Errorf("%s has neither tags nor a text argument to plan a difference in", t.Name)
	}
	plan, err := t.plan(ctx, nudged, config)
	if err != nil {
		return nil, Object{}, err
	}
	revealed, err := t.unpack(plan.PlannedState)
	if err != nil {
		return nil, Object{}, err
	}
	planned := prior
	for _, attribute := range differences(prior, revealed) {
		if v := revealed.value.GetAttr(attribute); v.IsWhollyKnown() && !slices.Contains(nudges, attribute) {
			planned = planned.with(attribute, v)
		}
	}
	plan.PlannedState.Msgpack, err = msgpack.Marshal(planned.value, t.block.objectType())
	return plan, planned, err
}

// nudge changes a tag of the state, or else the first text that the configuration sets. It names what that affects.
func (t *Type) nudge(state, config Object) (Object, []string) {
	if t.HasTags() {
		tags := state.Tags()
		tags["nudge"] = "nudge"
		return state.WithTags(tags), []string{"tags", "tags_all"}
	}
	for _, a := range t.block.Attributes {
		if a.Type.Type == cty.String && config.Text(a.Name) != "" {
			return state.WithText(a.Name, "nudge"), []string{a.Name}
		}
	}
	return state, nil
}

// differences returns the attributes in which two states differ.
func differences(from, to Object) (attributes []string) {
	for _, attribute := range slices.Sorted(maps.Keys(from.value.Type().AttributeTypes())) {
		if spell(from.value.GetAttr(attribute)) != spell(to.value.GetAttr(attribute)) {
			attributes = append(attributes, attribute)
		}
	}
	return attributes
}

// spell gives two values the same text if upjet sees no difference: null is the same as empty, but not as false or 0.
func spell(v cty.Value) string {
	var parts []string
	switch of := v.Type(); {
	case !v.IsKnown():
		return "(unknown)"
	case v.IsNull():
		return ""
	case of.IsPrimitiveType():
		return fmt.Sprint(toField(v))
	case of.IsObjectType(), of.IsMapType():
		for key, inner := range v.AsValueMap() {
			if text := spell(inner); text != "" {
				parts = append(parts, fmt.Sprintf("%s=%q", key, text))
			}
		}
	default:
		for _, item := range v.AsValueSlice() {
			parts = append(parts, fmt.Sprintf("%q", spell(item)))
		}
	}
	if !v.Type().IsListType() {
		slices.Sort(parts)
	}
	return strings.Join(parts, " ")
}
