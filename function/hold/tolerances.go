package hold

import (
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

// tolerates reports whether the catalog says that the provider leaves the field alone. The blocks are those that have the field.
func (c comparison) tolerates(path string, spec, live object.Object) bool {
	return slices.ContainsFunc(c.tolerances, func(t catalog.Tolerance) bool {
		return slices.Contains(t.Fields, path) && applies(t, spec) && isAlike(t, lastOf(path), spec, live)
	})
}

func applies(t catalog.Tolerance, spec object.Object) bool {
	for field, pattern := range t.When {
		if !pattern.MatchString(spec.Text(field)) {
			return false
		}
	}
	for field, pattern := range t.Unless {
		if pattern.MatchString(spec.Text(field)) {
			return false
		}
	}
	return true
}

func isAlike(t catalog.Tolerance, field string, spec, live object.Object) bool {
	asSet := func(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }
	switch t.If {
	case catalog.HasGrown:
		return live[field].GetNumberValue() >= spec[field].GetNumberValue()
	case catalog.AlsoHasOther:
		return slices.Equal(asSet(append(spec.Strings(field), spec.Text(t.Other))), asSet(live.Strings(field)))
	case catalog.ZeroForOther:
		return spec.Text(field) == spec.Text(t.Other) && (live.Text(field) == "" || live.Text(field) == "0")
	case catalog.IncludesJSON:
		wanted := object.Of(parseJSON(spec.Text(field)).GetStructValue())
		return wanted != nil && object.Of(parseJSON(live.Text(field)).GetStructValue()).Includes(wanted)
	case catalog.SameCommaList:
		return slices.Equal(asSet(strings.Split(spec.Text(field), ",")), asSet(strings.Split(live.Text(field), ",")))
	}
	return t.If == ""
}
