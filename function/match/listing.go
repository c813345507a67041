package match

import (
	"slices"
	"strings"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// A Listing is AWS's complete answer to a lookup, or why there is none.
type Listing struct {
	Resources []tagging.Resource
	Failure   *problem.Problem
	// IsDenied means that the failure is AWS's refusal to let these credentials list the region.
	IsDenied bool

	// The indexes are made when they are first needed.
	byResourceID map[string][]tagging.Resource
	carrierIDs   map[string][]string
}

// under returns what is listed with this crossplane-resource.
func (l *Listing) under(resourceID string) []tagging.Resource {
	l.index()
	return l.byResourceID[resourceID]
}

// carriersOf returns the crossplane-resource of each listed resource that has the record.
func (l *Listing) carriersOf(recordKey string) []string {
	l.index()
	return slices.Compact(slices.Sorted(slices.Values(l.carrierIDs[recordKey])))
}

func (l *Listing) index() {
	if l.byResourceID != nil {
		return
	}
	l.byResourceID, l.carrierIDs = map[string][]tagging.Resource{}, map[string][]string{}
	for _, r := range l.Resources {
		id := r.Tags[stored.TagResource]
		l.byResourceID[id] = append(l.byResourceID[id], r)
		for key := range r.Tags {
			if strings.HasPrefix(key, stored.RecordPrefix) {
				l.carrierIDs[key] = append(l.carrierIDs[key], id)
			}
		}
	}
}
