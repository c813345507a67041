// Package tag is the second stage. It plans the tags that let each resource be found again. It is pure.
package tag

import (
	"maps"
	"slices"

	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// Plan returns the tags that each decision's resource is to end up with. See Pace for those to write now.
func Plan(s *state.State, decisions []match.Decision) []stored.Tags {
	tags := make([]stored.Tags, len(decisions))
	room := make([]int, len(decisions))
	for i := range decisions {
		switch d := &decisions[i]; {
		case !d.TakesTags():
		case d.Kind.CreateOnlyTags && d.Found != nil:
			tags[i] = d.Found.Tags
		case d.Kind.CreateOnlyTags && mayExistOnAWS(d):
			tags[i] = d.ObservedTags
		case d.Skipped():
		default:
			tags[i] = identityTags(s, d)
			room[i] = trim(&tags[i], roomForTags(d.Resource))
		}
	}
	placeRecords(s, decisions, tags, room)
	return tags
}

// PlanForKnown is Plan for a state in which each resource has its external name.
func PlanForKnown(s *state.State) []stored.Tags {
	decisions := make([]match.Decision, len(s.Resources))
	for i, r := range s.Resources {
		decisions[i] = match.Decision{Resource: r, Outcome: match.Known, ExternalName: r.KnownExternalName()}
	}
	return Plan(s, decisions)
}

// mayExistOnAWS is false only where a lookup could show that the resource is yet to be created.
func mayExistOnAWS(d *match.Decision) bool { return d.Exists() || d.Pinned || !d.Kind.Findable }

func identityTags(s *state.State, d *match.Decision) stored.Tags {
	t := stored.Tags{Namespace: d.Namespace, Scope: s.ScopeToWrite(d.Resource), Owner: s.XR.Owner, Resource: d.ID}
	if s.XR.KeepsOwnerTags {
		// What is on AWS must stay findable.
		t.Owner, t.Records = d.ObservedTags.Owner, maps.Clone(d.ObservedTags.Records)
	}
	if d.Kind.AcceptsTagValue(d.ExternalName) {
		t.ExternalName = d.ExternalName
	}
	if replaced := replacedName(s, d); replaced != d.ExternalName && d.Kind.AcceptsTagValue(replaced) {
		t.Replaces = replaced
	}
	return t
}

// replacedName is the external name that the MR had before the provider replaced its AWS resource.
func replacedName(s *state.State, d *match.Decision) string {
	switch before := s.RealName(d.Kind, d.ObservedTags.ExternalName); {
	case d.Found != nil:
		return d.Found.Tags.Replaces
	case d.Replaces != "":
		return d.Replaces
	case before != "" && d.ExternalName != "" && before != d.ExternalName && d.Observed.Hold == nil:
		return before
	}
	return d.ObservedTags.Replaces
}

// roomForTags counts observed tags too: other field managers' stay on the MR.
func roomForTags(r *state.Resource) int {
	sources := []object.Object{r.Desired.Tags, r.Observed.Tags, r.Desired.InitTags}
	room := r.Kind.TagLimit - len(stored.ProviderKeys)
	for i, source := range sources {
		for key := range source {
			counted := slices.ContainsFunc(sources[:i], func(earlier object.Object) bool { return earlier[key] != nil })
			if !counted && !stored.IsOwn(key) && !slices.Contains(stored.ProviderKeys, key) {
				room--
			}
		}
	}
	return room
}

// trim drops the tags that don't fit, and returns the room that is left.
func trim(t *stored.Tags, room int) int {
	for _, value := range t.Identity() {
		if room <= 0 {
			*value = ""
		} else if *value != "" {
			room--
		}
	}
	if len(t.Records) > room {
		t.Records = nil
	}
	return max(room, 0) - len(t.Records)
}
