// Package tagging finds AWS resources through the Resource Groups Tagging API.
// It merges queries into full calls, keeps to the quota and caches no result.
package tagging

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
)

// AWS's limits on one call.
const (
	maxFilters   = 50
	maxValues    = 20
	maxValueSize = 256
	pageSize     = 100
)

// A region becomes part of a host name, so nothing else may pass for one.
var regionName = regexp.MustCompile(`^[a-z]{2,4}(-[a-z]{1,16}){1,3}-\d{1,2}$`)

// IsRegion reports whether the text has the form of an AWS region.
func IsRegion(text string) bool { return regionName.MatchString(text) }

// A Query asks for the resources that pass all of its filters.
type Query struct {
	Identity Identity
	Region   string
	Filters  []Filter
	// Background queries wait while there are others for the same account and region.
	Background bool
	// Expected is about how many resources will match, if more than one. It only steers the merging and the order.
	Expected int
	// Patience, if it is set, fails the query once AWS has sent no page for so long. Waiting in the queue doesn't count.
	Patience time.Duration
}

// A Filter passes resources that have the tag with any of the values.
type Filter struct {
	Key    string
	Values []string
}

// A Resource as AWS lists it. Answers share it: don't change it.
type Resource struct {
	ARN  string
	Tags map[string]string
}

// An Answer is a complete listing, sorted by ARN, or an *Error.
type Answer struct {
	Resources []Resource
	Err       error
}

// An Identity is who calls AWS: keys, or else the SDK's default chain, and then roles.
type Identity struct {
	Keys  Keys
	Roles []Role
}

// A Role to assume.
type Role struct {
	ARN        string
	ExternalID string
}

// fingerprint tells identities apart without holding a secret.
func (id Identity) fingerprint() string {
	text := fmt.Sprintf("%q %q %q %q", id.Keys.AccessKeyID, id.Keys.SecretAccessKey, id.Keys.SessionToken, id.Roles)
	sum := sha256.Sum256([]byte(text))
	return string(sum[:])
}

// account names whose quota the calls use. Only a role's ARN shows the account.
func (id Identity) account() string {
	if len(id.Roles) > 0 {
		if role, err := arn.Parse(id.Roles[len(id.Roles)-1].ARN); err == nil {
			return role.AccountID
		}
	}
	return id.Keys.AccessKeyID
}

// check keeps a query that AWS would refuse, or read as "any value", out of other callers' batches.
func (q Query) check() error {
	if !IsRegion(q.Region) {
		return failure(BadQuery, fmt.Sprintf("%.40q is not an AWS region", q.Region),
			"Set spec.forProvider.region to one such as eu-west-1")
	}
	if len(q.Filters) == 0 || len(q.Filters) > maxFilters {
		return failure(BadQuery, fmt.Sprintf("a lookup takes 1 to %d filters, not %d", maxFilters, len(q.Filters)), "")
	}
	for _, f := range q.Filters {
		unfit := func(v string) bool { return v == "" || utf8.RuneCountInString(v) > maxValueSize }
		if len(f.Values) == 0 || len(f.Values) > maxValues || slices.ContainsFunc(f.Values, unfit) {
			return failure(BadQuery, fmt.Sprintf("the filter on %q must have 1 to %d values of 1 to %d characters",
				f.Key, maxValues, maxValueSize), "")
		}
	}
	return nil
}

func (q Query) matches(r Resource) bool {
	return !slices.ContainsFunc(q.Filters, func(f Filter) bool { return !slices.Contains(f.Values, r.Tags[f.Key]) })
}

// key is the same for queries that get the same answer.
func (q Query) key(l lane) string { return fmt.Sprintf("%v %q", l, q.Filters) }

// canMerge reports whether one call can carry the filters and the query's.
func canMerge(filters []Filter, q Query) bool {
	return slices.EqualFunc(filters, q.Filters, func(have, more Filter) bool {
		if have.Key != more.Key {
			return false
		}
		values := len(have.Values)
		for _, v := range more.Values {
			if !slices.Contains(have.Values, v) {
				values++
			}
		}
		return values <= maxValues
	})
}

// merge widens the filters, which may be nil, to cover the query too.
func merge(filters []Filter, q Query) []Filter {
	if filters == nil {
		filters = make([]Filter, len(q.Filters))
	}
	for i, f := range q.Filters {
		filters[i].Key = f.Key
		for _, v := range f.Values {
			if !slices.Contains(filters[i].Values, v) {
				filters[i].Values = append(filters[i].Values, v)
			}
		}
	}
	return filters
}

func byARN(a, b Resource) int { return strings.Compare(a.ARN, b.ARN) }
