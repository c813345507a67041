package hold

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

// The provider doesn't say what it would change, so the spec is compared with the status. Each field of the spec
// must agree with the same field of the status. A field that only the status has is late initialization's to save.
//
//	spec                                status
//	subnetIds: [b, a]                   subnetIds: [a, b]                   agree: order doesn't count
//	rule: [{id: old}]                   rule: [{id: old, prefix: tmp/}]     agree: a block is compared by the spec's keys
//	applyImmediately: true              nothing                             agree: AWS doesn't return every scalar
//	managedPolicyArns: [audit]          nothing                             differ: it returns every list that has items
//	variables: {MODE: fast}             variables: {MODE: fast, Q: jobs}    differ: the provider would remove Q

// A difference is a field that the provider would change. Its path has no indexes.
type difference struct {
	path         string
	wanted, live *structpb.Value
}

// A comparison is that rule for one kind.
type comparison struct{ tolerances []catalog.Tolerance }

func newComparison(kind *catalog.Kind) comparison { return comparison{kind.Tolerances} }

// wholeMaps are the fields whose keys are the user's, and not the schema's.
var wholeMaps = []string{"variables", "environmentVariables", "labels", "tags"}

// fieldName is the form of the schema's keys. Any other is a key of some map, and AWS returns every key that a map has.
var fieldName = regexp.MustCompile(`^[a-z][A-Za-z0-9]*$`)

// ofSpec leaves out the region, which says where the resource is, and the map of tags, which has a rule of its own.
func (c comparison) ofSpec(spec, live object.Object) []difference {
	spec = maps.Clone(spec)
	delete(spec, "region")
	if spec.At("tags") != nil {
		delete(spec, "tags")
	}
	return c.ofBlock("", spec, live)
}

func (c comparison) ofBlock(prefix string, spec, live object.Object) (found []difference) {
	for _, key := range slices.Sorted(maps.Keys(spec)) {
		path := prefix + key
		switch {
		case isOnlyForProvider(key, spec[key]), c.tolerates(path, spec, live):
		case live[key] == nil && spec.Text(key) != "" && !fieldName.MatchString(key):
			found = append(found, difference{path, spec[key], nil})
		default:
			found = append(found, c.ofField(path, spec[key], live[key])...)
		}
	}
	return found
}

func (c comparison) ofField(path string, wanted, live *structpb.Value) []difference {
	block, items, liveItems := object.Of(
		wanted.GetStructValue(),
	), wanted.GetListValue().
		GetValues(),
		live.GetListValue().
			GetValues()
	agrees := false
	switch {
	case block == nil && wanted.GetListValue() == nil:
		agrees = isNull(wanted) || isNull(live) || isSameScalar(lastOf(path), object.TextOf(wanted), object.TextOf(live))
	case isEmpty(wanted):
		agrees = true
	case block != nil && slices.Contains(wholeMaps, lastOf(path)):
		agrees = maps.Equal(maps.Collect(block.Texts()), maps.Collect(object.Of(live.GetStructValue()).Texts()))
	case block != nil:
		inner := c.ofBlock(path+".", block, object.Of(live.GetStructValue()))
		if len(inner) > 0 || !isNull(live) || !c.setsAnything(path+".", block) {
			return inner
		}
	case len(items) == 1 && len(liveItems) <= 1 && items[0].GetStructValue() != nil:
		// An older API version has a list where a newer one has a block.
		return c.ofField(path, items[0], append(slices.Clone(liveItems), nil)[0])
	case len(items) == len(liveItems):
		agrees = c.hasSameItems(path, items, liveItems)
	}
	if agrees {
		return nil
	}
	return []difference{{path, wanted, live}}
}

func (c comparison) isSame(path string, wanted, live *structpb.Value) bool {
	return len(c.ofField(path, wanted, live)) == 0
}

// setsAnything reports whether the block has a scalar that means more than leaving the block out would.
func (c comparison) setsAnything(prefix string, block object.Object) bool {
	for key, text := range block.Texts() {
		if text != "" && text != "false" && text != "0" && !c.tolerates(prefix+key, block, nil) {
			return true
		}
	}
	return false
}

// hasSameItems takes two lists of one length. A list may have thousands of addresses, so it pairs only what isn't spelled alike in both.
func (c comparison) hasSameItems(path string, wanted, live []*structpb.Value) bool {
	wanted, live = withoutTexts(wanted, live), withoutTexts(live, wanted)
	if len(wanted) > 0 && !slices.ContainsFunc(live, func(item *structpb.Value) bool { return c.isSame(path, wanted[0], item) }) {
		return false
	}
	return !slices.Contains(c.pair(path, wanted, live), unpaired)
}

// withoutTexts takes one item off the list for each of the others that has the same text.
func withoutTexts(list, others []*structpb.Value) []*structpb.Value {
	counts := map[string]int{}
	for _, other := range others {
		counts[object.TextOf(other)]++
	}
	return slices.DeleteFunc(slices.Clone(list), func(item *structpb.Value) bool {
		text := object.TextOf(item)
		counts[text]--
		return text != "" && counts[text] >= 0
	})
}

const unpaired = -1

// pair returns, for each wanted item, the position of a live one that agrees with it and with no other wanted item.
// An item may agree with several, so one that has a partner gives it up if it can have another. The same position is tried first.
func (c comparison) pair(path string, wanted, live []*structpb.Value) []int {
	partnerOf, takerOf := slices.Repeat([]int{unpaired}, len(wanted)), slices.Repeat([]int{unpaired}, len(live))
	var seat func(i int, isTried []bool) bool
	seat = func(i int, isTried []bool) bool {
		for _, mayDisplace := range []bool{false, true} {
			for offset := range live {
				j := (i + offset) % len(live)
				if isTried[j] || (takerOf[j] != unpaired) != mayDisplace || !c.isSame(path, wanted[i], live[j]) {
					continue
				}
				isTried[j] = true
				if !mayDisplace || seat(takerOf[j], isTried) {
					partnerOf[i], takerOf[j] = j, i
					return true
				}
			}
		}
		return false
	}
	// What a failed search has tried leads nowhere for the next item either.
	isTried := make([]bool, len(live))
	for i := range wanted {
		if seat(i, isTried) {
			clear(isTried)
		}
	}
	return partnerOf
}

// pairBlocks returns the live block for each wanted one, or nil. A lone block is its counterpart's partner even if they differ.
func (c comparison) pairBlocks(path []string, wanted, live []object.Object) []object.Object {
	if len(wanted) == 1 && len(live) == 1 {
		return live
	}
	values := func(blocks []object.Object) (all []*structpb.Value) {
		for _, block := range blocks {
			all = append(all, block.Value())
		}
		return all
	}
	partners := make([]object.Object, len(wanted))
	for i, j := range c.pair(strings.Join(path, "."), values(wanted), values(live)) {
		if j != unpaired {
			partners[i] = live[j]
		}
	}
	return partners
}

// differenceInTags takes the keys that the provider would remove too. It leaves out the tags of Crossplane, this function and AWS.
func differenceInTags(wanted, live object.Object, removed []string) []difference {
	from, to := object.Object{}, object.Object{}
	for _, key := range slices.AppendSeq(removed, maps.Keys(wanted)) {
		isMark := strings.HasPrefix(key, "crossplane-") || strings.HasPrefix(key, "aws:")
		if isMark || wanted[key] != nil && wanted.Text(key) == live.Text(key) {
			continue
		}
		if live[key] != nil {
			from[key] = live[key]
		}
		if wanted[key] != nil {
			to[key] = wanted[key]
		}
	}
	if len(from)+len(to) == 0 {
		return nil
	}
	return []difference{{"tags", to.Value(), from.Value()}}
}

// isOnlyForProvider reports whether the field never reaches AWS. A CloudTrail's eventSelector does, so a name alone doesn't tell.
func isOnlyForProvider(key string, value *structpb.Value) bool {
	if strings.HasSuffix(key, "Selector") && value.GetStructValue() != nil {
		isOfSelector := func(field string) bool {
			return slices.Contains([]string{"matchLabels", "matchControllerRef", "namespace", "policy"}, field)
		}
		return len(slices.DeleteFunc(slices.Collect(maps.Keys(value.GetStructValue().GetFields())), isOfSelector)) == 0
	}
	return strings.HasSuffix(key, "Ref") || strings.HasSuffix(key, "Refs") || strings.HasPrefix(key, "autoGenerate")
}

func isNull(v *structpb.Value) bool {
	_, isNull := v.GetKind().(*structpb.Value_NullValue)
	return isNull || v.GetKind() == nil
}

func isEmpty(v *structpb.Value) bool {
	return object.TextOf(v) == "" && len(v.GetListValue().GetValues()) == 0 && len(v.GetStructValue().GetFields()) == 0
}

func lastOf(path string) string { return path[strings.LastIndex(path, ".")+1:] }
