package batch

import (
	"maps"
	"slices"
)

// A Filter passes the items whose field has any of the values. One with no values needs a lane of its own, as it passes all.
type Filter struct {
	Key    string
	Values []string
}

func passes(item Item, filters []Filter) bool {
	return !slices.ContainsFunc(
		filters,
		func(f Filter) bool { return len(f.Values) > 0 && !slices.Contains(f.Values, item.Field(f.Key)) },
	)
}

// A union merges questions that filter on the same fields, by giving each filter the values of them all. So "name=a,
// kind=x" and "name=b, kind=y" become "name=a|b, kind=x|y", which lists more than either question wants.
type union []valueSet

type valueSet struct {
	key    string
	values map[string]bool
}

// fits reports whether the union can cover the filters too, with at most so many values for each field.
func (u union) fits(filters []Filter, maxValues int) bool {
	return slices.EqualFunc(u, filters, func(have valueSet, more Filter) bool {
		count := len(have.values)
		for _, v := range more.Values {
			if !have.values[v] {
				count++
			}
		}
		return have.key == more.Key && count <= maxValues
	})
}

func (u *union) add(filters []Filter) {
	for i, f := range filters {
		if i == len(*u) {
			*u = append(*u, valueSet{key: f.Key, values: map[string]bool{}})
		}
		for _, v := range f.Values {
			(*u)[i].values[v] = true
		}
	}
}

func (u union) filters() (filters []Filter) {
	for _, set := range u {
		filters = append(filters, Filter{Key: set.key, Values: slices.Sorted(maps.Keys(set.values))})
	}
	return filters
}
