package hold

import (
	"encoding/json"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

// defaultsFor returns the defaults that AWS doesn't return, and that the spec lacks. They go into initProvider, because
// upjet drops a difference in a field that only that block has. So they also mend an MR that an earlier import got stuck.
func defaultsFor(r *state.Resource) (defaults object.Object) {
	if r.Skipped() || r.Policies().OnlyObserve() {
		return nil
	}
	for _, d := range r.Kind.Defaults {
		// A false that somebody has put into the MR's forProvider could lose to the default.
		isSetOtherwise := !isNull(r.ObservedSpec[d.Field]) && r.ObservedSpec.Text(d.Field) != object.TextOf(d.Value)
		if !isInSpec(r, d.Field) && !isSetOtherwise {
			if defaults == nil {
				defaults = object.Object{}
			}
			defaults[d.Field] = d.Value
		}
	}
	return defaults
}

func isInSpec(r *state.Resource, field string) bool {
	return !isNull(r.DesiredSpec[field]) || !isNull(r.DesiredInit[field])
}

// HarmOf returns what an import would do to the resource that no default mends, or nil.
func HarmOf(r *state.Resource) *problem.Problem {
	for _, harm := range r.Kind.Harms {
		if r.Policies().Allow("Update") && wouldSuffer(r, harm) {
			return problem.ImportWouldHarm(harm.Effect, harm.Fix)
		}
	}
	return nil
}

func wouldSuffer(r *state.Resource, harm catalog.Harm) bool {
	text := r.DesiredSpec.Text(harm.Field)
	switch harm.When {
	case catalog.GeneratedName:
		return r.Generated
	case catalog.EndsInSpace:
		return text != strings.TrimSpace(text)
	case catalog.NotCompactJSON:
		parsed := parseJSON(text)
		compact, _ := json.Marshal(parsed.AsInterface()) // What came as JSON encodes again.
		return parsed != nil && string(compact) != text
	case catalog.OnlyInStatus:
		// After an import the status lacks the field, whichever provider runs. Only one with no region there is surely too old for it.
		mayHaveIt := r.Observed.Hold != nil && !isNull(r.Live["region"])
		return (mayHaveIt || !isNull(r.Live[harm.Field])) && !isInSpec(r, harm.Field)
	}
	return harm.When == catalog.Always
}
