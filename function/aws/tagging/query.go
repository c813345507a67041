package tagging

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

// AWS's limits on one call.
const (
	maxFilters   = 50
	maxValues    = 20
	maxValueSize = 256
	pageSize     = 100
)

// A Query asks for the resources that pass all of its filters.
type Query struct {
	Identity aws.Identity
	Region   string
	Filters  []Filter
	// Background queries wait while there are others for the same account and region.
	Background bool
	// Expected is about how many resources will match, if more than one. The number only steers the merging and the order.
	Expected int
	// AnyOne means that one match is enough, so the listing may end early.
	AnyOne bool
	// AnyValue means that the filters have no values, and ask only for the tags.
	AnyValue bool
}

// A Filter passes resources that have the tag with any of the values.
type Filter = batch.Filter

// A Resource is one entry of AWS's listing. Answers share their resources, so don't change one.
type Resource struct {
	ARN  string
	Tags map[string]string
}

// ID returns the ARN.
func (r Resource) ID() string { return r.ARN }

// Field returns the value of a tag.
func (r Resource) Field(key string) string { return r.Tags[key] }

// An Answer is a complete listing, sorted by ARN, or an *aws.Error.
type Answer struct {
	Resources []Resource
	Err       error
}

// check keeps a query that AWS would refuse, or read as "any value", out of other callers' calls.
func (q Query) check() error {
	if !aws.IsRegion(q.Region) {
		return aws.NewError(aws.BadQuery, fmt.Sprintf("%.40q is not an AWS region", q.Region),
			"Set spec.forProvider.region to one such as eu-west-1")
	}
	if len(q.Filters) == 0 || len(q.Filters) > maxFilters {
		return aws.NewError(aws.BadQuery, fmt.Sprintf("a lookup takes 1 to %d filters, not %d", maxFilters, len(q.Filters)), "")
	}
	for _, f := range q.Filters {
		unfit := func(v string) bool { return v == "" || utf8.RuneCountInString(v) > maxValueSize }
		if (len(f.Values) == 0) != q.AnyValue || len(f.Values) > maxValues || slices.ContainsFunc(f.Values, unfit) {
			return aws.NewError(aws.BadQuery, fmt.Sprintf("the filter on %q must have 1 to %d values of 1 to %d characters",
				f.Key, maxValues, maxValueSize), "")
		}
	}
	return nil
}
