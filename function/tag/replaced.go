package tag

import (
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// Replacements warns once of each AWS resource that the provider has replaced, and for
// as long as it lasts, of each sibling that still refers to the old one.
func Replacements(decisions []match.Decision, planned []stored.Tags) *problem.Findings {
	var warnings problem.Findings
	successors := map[string]*match.Decision{}
	for i := range decisions {
		d, old := &decisions[i], planned[i].Replaces
		// For these, a changed external name may be the same resource.
		isRenamed := d.Pinned || d.Kind.AnnotatedByName || d.Kind.ImportedByRevision || d.Kind.Strategy != catalog.AssignedByAWS
		if old == "" || d.ExternalName == "" || isRenamed {
			continue
		}
		successors[old] = d
		if d.Outcome == match.Known && d.ObservedTags.Replaces != old {
			warnings.Add(d.Key, problem.Replaced(old, d.ExternalName))
		}
	}
	for i := 0; i < len(decisions) && len(successors) > 0; i++ {
		if old := deadReference(&decisions[i], successors); old != "" {
			warnings.Add(decisions[i].Key, problem.StillRefersTo(old, successors[old].ExternalName))
		}
	}
	return &warnings
}

// deadReference returns the first in order of the replaced ids that the MR's spec holds, alone or at the end of an ARN.
func deadReference(d *match.Decision, successors map[string]*match.Decision) (first string) {
	for text := range d.ObservedSpec.TextsBelow("tags") {
		for _, id := range []string{text, text[strings.LastIndex(text, "/")+1:]} {
			if successor := successors[id]; successor != nil && successor != d && (first == "" || id < first) {
				first = id
			}
		}
	}
	return first
}
