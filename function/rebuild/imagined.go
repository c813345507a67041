package rebuild

import (
	"slices"

	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
)

// An imaginedAWS answers a rebuild's lookups from tags that it was given, with no call. In it every credential
// and role works, nothing was deleted, and nobody else has any resource. Rehearsals are there to test those three.
type imaginedAWS struct {
	// choose says who looks for a ProviderConfig's resources. Those with the same Who see the same resources.
	choose func(*state.State, object.Ref) account.Choice
	// caller is the account that the function's own credentials are taken to be of.
	caller string
	listed map[place][]tagging.Resource
	// byTag indexes a tag's values, once a lookup has asked by that tag.
	byTag map[tagIn]map[string][]tagging.Resource
}

type place struct{ who, region string }

type tagIn struct {
	place
	key string
}

func newImaginedAWS(choose func(*state.State, object.Ref) account.Choice) *imaginedAWS {
	return &imaginedAWS{choose: choose, listed: map[place][]tagging.Resource{}, byTag: map[tagIn]map[string][]tagging.Resource{}}
}

// add lists the MR's resource with these tags, if AWS is known to list its kind. Add everything before the first lookup.
func (aws *imaginedAWS) add(s *state.State, r *state.Resource, tags map[string]string) {
	if !r.Kind.Known || !r.Kind.Findable {
		return
	}
	at := place{aws.choose(s, r.ProviderConfig()).Who, s.LocationOf(r).Region}
	aws.listed[at] = append(aws.listed[at], tagging.Resource{ARN: imaginedARN(r, at.region), Tags: tags})
}

// imaginedARN makes one up for an MR that reports none, as a NAT gateway never does.
func imaginedARN(r *state.Resource, region string) string {
	if r.Observed.ARN != "" {
		return r.Observed.ARN
	}
	if arn := liveness.ARNOf(r.Kind.Name, region, r.ObservedExternalName); liveness.CanCheck(r.Kind.Name, arn) {
		return arn
	}
	return "the " + r.Kind.Name + " of " + r.Namespace + "/" + r.Name
}

// resolve is a World.
func (aws *imaginedAWS) resolve(s *state.State, evidence *match.Evidence) match.Result {
	for {
		result := match.Decide(s, evidence)
		if result.Questions.None() {
			return result
		}
		for _, config := range result.Questions.Accounts {
			evidence.Accounts[config] = aws.choose(s, config)
		}
		for _, at := range result.Questions.Callers {
			evidence.Callers[at.ProviderConfig.String()] = aws.caller
		}
		for _, lookup := range result.Questions.Lookups {
			if key := lookup.Key(); evidence.Listings[key] == nil {
				evidence.Listings[key] = aws.list(
					place{evidence.Accounts[lookup.ProviderConfig].Who, lookup.Region},
					lookup.Filters,
				)
			}
		}
	}
}

// list gives a resource once, even if two MRs stand for it.
func (aws *imaginedAWS) list(at place, filters []tagging.Filter) *match.Listing {
	listing, seen := &match.Listing{}, map[string]bool{}
	for _, value := range filters[0].Values {
		for _, r := range aws.index(tagIn{at, filters[0].Key})[value] {
			fails := func(f tagging.Filter) bool { return !slices.Contains(f.Values, r.Tags[f.Key]) }
			if !seen[r.ARN] && !slices.ContainsFunc(filters, fails) {
				seen[r.ARN] = true
				listing.Resources = append(listing.Resources, r)
			}
		}
	}
	return listing
}

func (aws *imaginedAWS) index(tag tagIn) map[string][]tagging.Resource {
	if aws.byTag[tag] == nil {
		byValue := map[string][]tagging.Resource{}
		for _, r := range aws.listed[tag.place] {
			byValue[r.Tags[tag.key]] = append(byValue[r.Tags[tag.key]], r)
		}
		aws.byTag[tag] = byValue
	}
	return aws.byTag[tag]
}
