package audit

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

// A listing of everything with our scope may take many pages.
const orphanTimeouts = 5

// An orphanSearch is what was found, and where.
type orphanSearch struct {
	found   []rebuild.Orphan
	records []rebuild.OrphanRecord
	// unchecked are the regions that could not be listed in every account.
	searched, unchecked []string
}

// A scopedPlace is one listing of a scope.
type scopedPlace struct {
	*rebuild.Auditor
	rebuild.Place
	// isOptional means that neither an MR nor a flag leads there, so a failure doesn't end the run.
	isOptional bool
}

// places keeps the first of those that would list the same.
type places struct {
	list []scopedPlace
	seen map[scopeIn]bool
	// takesAnyScope means that with no scope, all that has one is listed.
	takesAnyScope bool
}

// A quota is what AWS counts calls by.
type quota struct{ identity, region string }

func quotaOf(at rebuild.Place) quota { return quota{at.Identity.Fingerprint(), at.Region} }

type scopeIn struct {
	quota
	scope string
}

func (p *places) add(r *rebuild.Auditor, at rebuild.Place, isOptional bool) {
	key := scopeIn{quotaOf(at), r.Settings.Input.Scope}
	if p.seen == nil {
		p.seen = map[scopeIn]bool{}
	}
	if (key.scope != "" || p.takesAnyScope) && aws.IsRegion(at.Region) && !p.seen[key] {
		p.seen[key], p.list = true, append(p.list, scopedPlace{r, at, isOptional})
	}
}

// orphanPlaces are those of the MRs, each further region in their accounts, and all of those regions in the Inputs' other accounts.
func (a *audit) orphanPlaces() *places {
	var p places
	regions, hasMRs := slices.Clone(a.flags.Region), map[string]bool{}
	for _, siblings := range state.Siblings(a.managed) {
		step := a.steps.ofMRs(siblings)
		for _, at := range step.Places(siblings) {
			if !aws.IsRegion(at.Region) {
				continue
			}
			for _, region := range append([]string{at.Region}, a.flags.Region...) {
				p.add(step.Auditor, rebuild.Place{Identity: at.Identity, Region: region}, false)
			}
			regions, hasMRs[at.Identity.Fingerprint()] = append(regions, at.Region), true
		}
	}
	regions = distinct(regions)
	var configs []object.Ref
	for _, config := range a.configs {
		configs = append(configs, config.Ref())
	}
	for _, step := range a.steps.all() {
		identities := step.Accounts(configs)
		if len(hasMRs) == 0 {
			identities = append(identities, step.OwnPlace("").Identity)
		}
		for _, identity := range identities {
			for i := 0; i < len(regions) && !hasMRs[identity.Fingerprint()]; i++ {
				p.add(step.Auditor, rebuild.Place{Identity: identity, Region: regions[i]}, len(hasMRs) > 0)
			}
		}
	}
	return &p
}

// A placeListing is what one place holds, or why that is not known.
type placeListing struct {
	scopedPlace
	holdings rebuild.Holdings
	err      error
}

// listAll lists the scopes of one account and region one after another, so that each has the quota and its whole time.
func (p *places) listAll(ctx context.Context, timeout time.Duration) []placeListing {
	listings, byQuota := make([]placeListing, len(p.list)), map[quota][]*placeListing{}
	for i, place := range p.list {
		listings[i].scopedPlace = place
		byQuota[quotaOf(place.Place)] = append(byQuota[quotaOf(place.Place)], &listings[i])
	}
	var all sync.WaitGroup
	for _, inTurn := range byQuota {
		all.Go(func() {
			for _, l := range inTurn {
				ctx, cancel := context.WithTimeout(ctx, orphanTimeouts*timeout)
				l.holdings, l.err = l.Holdings(ctx, l.Place, l.Settings.Input.Scope)
				cancel()
			}
		})
	}
	all.Wait()
	return listings
}

// A recordID is the same for all copies of a record.
type recordID struct{ owner, resource, externalName string }

func (a recordID) compare(b recordID) int {
	return cmp.Or(cmp.Compare(a.owner, b.owner), cmp.Compare(a.resource, b.resource), cmp.Compare(a.externalName, b.externalName))
}

// orphansIn returns what belongs to none of the MRs.
func orphansIn(listings []placeListing, mrs []rebuild.Row) (orphanSearch, error) {
	var search orphanSearch
	byARN, records := map[string]rebuild.Orphan{}, map[recordID]rebuild.OrphanRecord{}
	for _, place := range listings {
		holdings, err := place.holdings, place.err
		if failure, ok := errors.AsType[*aws.Error](err); ok && (failure.Kind == aws.TooLong || place.isOptional) {
			search.unchecked = append(search.unchecked, place.Region)
			continue
		} else if err != nil {
			return search, err
		}
		search.searched = append(search.searched, place.Region)
		for _, o := range holdings.Orphans(mrs) {
			byARN[o.ARN] = o
		}
		for _, r := range holdings.OrphanRecords(mrs) {
			id := recordID{r.Owner, r.Resource, r.ExternalName}
			if records[id].Carrier == "" || r.Carrier < records[id].Carrier {
				records[id] = r
			}
		}
	}
	search.found = slices.SortedFunc(maps.Values(byARN), func(a, b rebuild.Orphan) int { return strings.Compare(a.ARN, b.ARN) })
	for _, id := range slices.SortedFunc(maps.Keys(records), recordID.compare) {
		search.records = append(search.records, records[id])
	}
	return search, nil
}
