package forecast

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// imaginedAWS has what AWS would list, under each of its tags.
type imaginedAWS map[listedTag][]tagging.Resource

type listedTag struct{ identity, region, key, value string }

// add takes the MR as the input has it, or nil for a carrier that the function would add.
func (aws imaginedAWS) add(s *state.State, r *state.Resource, given *state.MR, planned stored.Tags) {
	if !r.Kind.Findable || !r.TakesTags() {
		return
	}
	tags := maps.Collect(r.Observed.SyncedTags.Texts())
	isYetToBeCreated := given == nil || given.Created == "" && given.ARN == "" && len(given.SyncedTags) == 0
	if mayUpdate(r) || isYetToBeCreated && r.Policies().Allow("Create") {
		maps.Insert(tags, r.Desired.Tags.Texts())
		maps.DeleteFunc(tags, func(key, _ string) bool { return stored.IsOwn(key) })
		if !mayUpdate(r) {
			planned.ExternalName, planned.Records = "", nil // They come only after the creation.
		}
		maps.Insert(tags, planned.All())
	}
	if isYetToBeCreated {
		tags[stored.TagName], tags[stored.TagKind] = r.Name, r.Kind.GroupKind
	}
	listed := tagging.Resource{ARN: cmp.Or(r.Observed.ARN, "the resource of "+r.Namespace+"/"+r.Name), Tags: tags}
	identity := choose(s, r.ProviderConfig()).Identity.Fingerprint()
	for key, value := range tags {
		at := listedTag{identity, s.LocationOf(r).Region, key, value}
		aws[at] = append(aws[at], listed)
	}
}

func mayUpdate(r *state.Resource) bool { return r.Policies().Allow("Update") && !r.Observed.Paused }

// Resolve takes every credential and role to work.
func (aws imaginedAWS) Resolve(_ context.Context, s *state.State, evidence *match.Evidence) match.Result {
	for {
		result := match.Decide(s, evidence)
		if result.Questions.None() {
			return result
		}
		for _, config := range result.Questions.Accounts {
			evidence.Accounts[config] = choose(s, config)
		}
		for _, lookup := range result.Questions.Lookups {
			if evidence.Listings[lookup.Key()] == nil {
				evidence.Listings[lookup.Key()] = aws.list(choose(s, lookup.ProviderConfig).Identity.Fingerprint(), lookup)
			}
		}
	}
}

func (aws imaginedAWS) list(identity string, lookup match.Lookup) *match.Listing {
	listing, seen := &match.Listing{}, map[string]bool{}
	for _, value := range lookup.Filters[0].Values {
		for _, r := range aws[listedTag{identity, lookup.Region, lookup.Filters[0].Key, value}] {
			fails := func(f tagging.Filter) bool { return !slices.Contains(f.Values, r.Tags[f.Key]) }
			if !seen[r.ARN] && !slices.ContainsFunc(lookup.Filters, fails) {
				seen[r.ARN], listing.Resources = true, append(listing.Resources, r)
			}
		}
	}
	return listing
}
