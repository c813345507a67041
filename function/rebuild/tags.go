package rebuild

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// These functions say which tags an imagined AWS has. Each result is parallel to the state's resources.

// reportedTags are those that the provider last saw on AWS.
func reportedTags(s *state.State) []map[string]string {
	all := make([]map[string]string, len(s.Resources))
	for i, r := range s.Resources {
		all[i] = reportedTagsOf(r)
	}
	return onlyDependable(s, all, func(end int) iter.Seq2[string, string] { return s.Resources[end].Observed.Tags.Texts() })
}

func reportedTagsOf(r *state.Resource) map[string]string {
	tags := make(map[string]string, len(r.Observed.SyncedTags))
	maps.Insert(tags, r.Observed.SyncedTags.Texts())
	if len(tags) == 0 {
		// Some kinds report no tags. An adopted resource is taken to have those by which it was found.
		for _, f := range r.Adoption.Filters {
			tags[f.Key] = f.Values[0]
		}
	}
	return tags
}

// plannedTags are those that AWS will have once the provider has written all that it may.
func plannedTags(s *state.State, planned []stored.Tags) []map[string]string {
	all := make([]map[string]string, len(s.Resources))
	for i, r := range s.Resources {
		all[i] = plannedTagsOf(r, planned[i])
	}
	unchanged := slices.Clone(all)
	return onlyDependable(s, all, func(end int) iter.Seq2[string, string] { return maps.All(unchanged[end]) })
}

func plannedTagsOf(r *state.Resource, planned stored.Tags) map[string]string {
	tags := reportedTagsOf(r)
	isYetToBeCreated := r.Observed.ARN == "" && len(r.Observed.SyncedTags) == 0 && r.Policies().Allow("Create")
	if !r.TakesTags() || !mayUpdate(r) && !isYetToBeCreated {
		return tags
	}
	if isYetToBeCreated || tags[stored.TagName] != "" && !r.Kind.CreateOnlyTags {
		tags[stored.TagName], tags[stored.TagKind] = r.Name, r.Kind.GroupKind
	}
	maps.Insert(tags, r.Desired.InitTags.Texts())
	maps.Insert(tags, r.Desired.Tags.Texts())
	maps.DeleteFunc(tags, func(key, _ string) bool { return stored.IsOwn(key) })
	if !mayUpdate(r) {
		planned.ExternalName, planned.Records = "", nil // These come only after the creation.
	}
	maps.Insert(tags, planned.All())
	return tags
}

func mayUpdate(r *state.Resource) bool { return r.Policies().Allow("Update") && !r.Observed.Paused }

// onlyDependable takes away the tags that may be gone when a rebuild needs them. Two things can make them go:
//
//   - The two ends of a pair overwrite each other's tags, so only those that the other end writes too are sure to stay.
//   - With no scope, a pinned carrier that is desired first is not looked up, and the provider wipes its records.
func onlyDependable(
	s *state.State,
	all []map[string]string,
	writtenBy func(end int) iter.Seq2[string, string],
) []map[string]string {
	writers := writingEnds(s)
	for i, r := range s.Resources {
		if end, isContested := writers[otherEndOf(r)]; isContested {
			all[i] = agreedOn(all[i], maps.Collect(writtenBy(end)))
		}
		if losesItsRecords(s, r) {
			maps.DeleteFunc(all[i], func(key, _ string) bool { return strings.HasPrefix(key, stored.RecordPrefix) })
		}
	}
	return all
}

// agreedOn gives a tag on which the two differ a value that matches nothing, since either value may be there on the day.
// Each pair gets another such value, or all of an XR's pairs would look like matches for one key.
func agreedOn(ours, theirs map[string]string) map[string]string {
	agreed := map[string]string{}
	for key, value := range ours {
		switch theirs[key] {
		case "":
		case value:
			agreed[key] = value
		default:
			agreed[key] = value + " or " + theirs[key]
		}
	}
	return agreed
}

func losesItsRecords(s *state.State, r *state.Resource) bool { return r.Pinned && s.Input.Scope == "" }

// An endInRegion has tags of its own. So has each account, but two ProviderConfigs may lead to one account.
type endInRegion struct {
	state.End
	region string
}

// writingEnds gives the position of each end of a pair that may update its tags.
func writingEnds(s *state.State) map[endInRegion]int {
	writers := map[endInRegion]int{}
	for i, r := range s.Resources {
		if r.Kind.Pair != nil && r.Policies().Allow("Update") {
			writers[endInRegion{state.End{Kind: r.Kind.Name, ExternalName: r.ObservedExternalName}, r.Region()}] = i
		}
	}
	return writers
}

// otherEndOf is zero for a resource that is of no pair.
func otherEndOf(r *state.Resource) endInRegion {
	if r.Kind.Pair == nil {
		return endInRegion{}
	}
	return endInRegion{state.End{Kind: r.OtherEndKind(), ExternalName: r.ObservedExternalName}, r.Region()}
}
