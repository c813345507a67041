package tagging

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

// burst lets an idle lookup by owner be followed at once by a lookup by name.
const burst = 2

// An adapter is the batch.API of GetResources.
type adapter struct {
	connect ConnectFunc
	rate    rate.Limit
	calls   *prometheus.CounterVec
}

func (a adapter) Describe(q Query) (batch.Traits, error) {
	// Without a role, only the keys tell one account from another.
	account := cmp.Or(q.Identity.Account(), q.Identity.Keys.AccessKeyID)
	return batch.Traits{
		Quota:    batch.Quota{Account: account, Region: q.Region, Rate: a.rate, Burst: burst},
		Lane:     batch.Lane{Identity: q.Identity.Fingerprint(), Region: q.Region, Background: q.Background},
		Shape:    batch.Shape{Questions: maxValues, PageSize: pageSize},
		Key:      fmt.Sprintf("%q", q.Filters),
		Expected: q.Expected,
		Patience: q.Patience,
	}, q.check()
}

func (adapter) Matches(q Query, r Resource) bool {
	return !slices.ContainsFunc(q.Filters, func(f Filter) bool { return !slices.Contains(f.Values, r.Tags[f.Key]) })
}

func (a adapter) NewCall(first Query) batch.Call[Query, Resource] {
	c := &call{adapter: a, identity: first.Identity, region: first.Region}
	for _, f := range first.Filters {
		c.filters = append(c.filters, types.TagFilter{Key: &f.Key})
	}
	c.Add(first)
	return c
}

// A call merges queries that filter on the same tags, by giving each filter the values of them all.
// So name=a, kind=x and name=b, kind=y become name=a|b, kind=x|y, and Matches sorts out the resources.
type call struct {
	adapter
	identity aws.Identity
	region   string
	filters  []types.TagFilter
}

func (c *call) Fits(q Query) bool {
	return slices.EqualFunc(c.filters, q.Filters, func(have types.TagFilter, more Filter) bool {
		values := len(have.Values)
		for _, v := range more.Values {
			if !slices.Contains(have.Values, v) {
				values++
			}
		}
		return *have.Key == more.Key && values <= maxValues
	})
}

func (c *call) Add(q Query) {
	for i, f := range q.Filters {
		for _, v := range f.Values {
			if !slices.Contains(c.filters[i].Values, v) {
				c.filters[i].Values = append(c.filters[i].Values, v)
			}
		}
	}
}

func (c *call) Fetch(ctx context.Context, token *string) (batch.Page[Resource], error) {
	page, err := c.getResources(ctx, token)
	c.calls.WithLabelValues(c.region, string(aws.Classify(err))).Inc()
	return page, err
}

func (c *call) getResources(ctx context.Context, token *string) (page batch.Page[Resource], err error) {
	in := &api.GetResourcesInput{TagFilters: c.filters, ResourcesPerPage: sdk.Int32(pageSize), PaginationToken: token}
	out, err := c.connect(c.identity, c.region).GetResources(ctx, in)
	if err != nil {
		return page, err
	}
	if out == nil || out.ResourceTagMappingList == nil {
		return page, aws.ErrUnreadable
	}
	for _, listed := range out.ResourceTagMappingList {
		r := Resource{ARN: sdk.ToString(listed.ResourceARN), Tags: make(map[string]string, len(listed.Tags))}
		if r.ARN == "" {
			return page, aws.ErrUnreadable
		}
		for _, tag := range listed.Tags {
			r.Tags[sdk.ToString(tag.Key)] = sdk.ToString(tag.Value)
		}
		page.Items = append(page.Items, r)
	}
	page.Next = sdk.ToString(out.PaginationToken)
	return page, nil
}
