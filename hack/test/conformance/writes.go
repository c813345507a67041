package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/hack/test/conformance/cloud"
	"function-aws-importer/hack/test/conformance/composite"
)

// writes returns all that an MR's provider has asked of AWS, apart from reads.
func (w *world) writes(x *composite.XR, key string) []cloud.Call {
	return w.aws.Writes(string(x.MRs[key].UID))
}

func (w *world) harmlessCalls(part composite.Part) (patterns []string) {
	return slices.Sorted(maps.Keys(w.data.Harmless[part.KindName]))
}

// wantOnlyTagsWritten excuses the calls in harmless.yaml.
func (w *world) wantOnlyTagsWritten(x *composite.XR) error {
	var errs []error
	for _, part := range x.Parts {
		if x.MRs[part.Key] == nil {
			continue
		}
		calls := slices.DeleteFunc(w.writes(x, part.Key), func(call cloud.Call) bool {
			return call.WritesTags() || slices.ContainsFunc(w.harmlessCalls(part), call.Matches)
		})
		if slices.Sort(calls); len(calls) > 0 {
			errs = append(errs, fmt.Errorf("the provider changed more than the tags of %s: it called %q, for %s",
				part.Key, slices.Compact(calls), strings.Join(x.Controllers[part.Key].Updated, ", ")))
		}
	}
	return errors.Join(errs...)
}

// wantHarmlessCallsMade keeps an excuse from outliving its cause.
func (w *world) wantHarmlessCallsMade(x *composite.XR, part composite.Part) error {
	for _, pattern := range w.harmlessCalls(part) {
		if !slices.ContainsFunc(w.writes(x, part.Key), func(call cloud.Call) bool { return call.Matches(pattern) }) {
			return fmt.Errorf("the import didn't call %s, so remove that from harmless.yaml", pattern)
		}
	}
	return nil
}
