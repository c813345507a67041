package fake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/aws/aws-sdk-go-v2/aws"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"
	"github.com/aws/smithy-go"
)

// getResources answers from what AWS held when the call arrived.
func (a *AWS) getResources(ctx context.Context, at place, in *api.GetResourcesInput) (*api.GetResourcesOutput, error) {
	page, fault := a.answer(at, in)
	if err := a.delay(ctx, fault); err != nil {
		return nil, err
	}
	switch {
	case fault.Error != "":
		return nil, apiError(fault.Error)
	case fault.Behaviour == Garbled:
		return nil, &smithy.DeserializationError{Err: errors.New("not JSON")}
	case fault.Behaviour == EmptyBody:
		return &api.GetResourcesOutput{}, nil
	}
	return page, nil
}

func (a *AWS) answer(at place, in *api.GetResourcesInput) (page *api.GetResourcesOutput, fault Fault) {
	a.mu.Lock()
	defer a.mu.Unlock()
	offset, validToken := offsetOf(aws.ToString(in.PaginationToken))
	switch {
	case !validToken || !withinLimits(in):
		fault.Error = "InvalidParameterException"
	case a.overQuota(at):
		fault.Error = "ThrottledException"
	default:
		fault = a.nextFault("", at, valuesOf(in.TagFilters))
	}
	page = a.page(at, in, offset, fault.Behaviour)

	call := Call{Account: at.account, Region: at.region, Filters: map[string][]string{}}
	call.Result = cmp.Or(fault.Error, string(fault.Behaviour), fmt.Sprintf("%d found", len(page.ResourceTagMappingList)))
	for _, f := range in.TagFilters {
		call.Filters[aws.ToString(f.Key)] = slices.Sorted(slices.Values(f.Values))
	}
	a.calls = append(a.calls, call)
	return page, fault
}

func (a *AWS) page(at place, in *api.GetResourcesInput, offset int, behaviour Behaviour) *api.GetResourcesOutput {
	var matches []Resource
	for _, r := range a.resources {
		if r.Account == at.account && r.Region == at.region && passes(r, in.TagFilters) {
			matches = append(matches, r)
		}
	}
	size := min(cmp.Or(int(aws.ToInt32(in.ResourcesPerPage)), 50), cmp.Or(a.fixture.PageSize, 100))
	matches, token := cut(matches, offset, size, behaviour, len(a.calls))
	page := &api.GetResourcesOutput{PaginationToken: &token, ResourceTagMappingList: []types.ResourceTagMapping{}}
	for _, r := range matches {
		mapping := types.ResourceTagMapping{ResourceARN: &r.ARN}
		for _, key := range slices.Sorted(maps.Keys(r.Tags)) {
			mapping.Tags = append(mapping.Tags, types.Tag{Key: &key, Value: aws.String(r.Tags[key])})
		}
		page.ResourceTagMappingList = append(page.ResourceTagMappingList, mapping)
	}
	return page
}

func passes(r Resource, filters []types.TagFilter) bool {
	for _, f := range filters {
		value, ok := r.Tags[aws.ToString(f.Key)]
		if !ok || len(f.Values) > 0 && !slices.Contains(f.Values, value) {
			return false
		}
	}
	return true
}

func valuesOf(filters []types.TagFilter) (values []string) {
	for _, f := range filters {
		values = append(values, f.Values...)
	}
	return values
}

// withinLimits also refuses what AWS leaves unstated: an empty value, and a key in two filters.
func withinLimits(in *api.GetResourcesInput) bool {
	outside := func(text string, limit int) bool { return text == "" || utf8.RuneCountInString(text) > limit }
	keys := map[string]bool{}
	for _, f := range in.TagFilters {
		key := aws.ToString(f.Key)
		if keys[key] || outside(key, 128) || len(f.Values) > 20 ||
			slices.ContainsFunc(f.Values, func(v string) bool { return outside(v, 256) }) {
			return false
		}
		keys[key] = true
	}
	return len(keys) <= 50 && (in.ResourcesPerPage == nil || *in.ResourcesPerPage >= 1 && *in.ResourcesPerPage <= 100)
}

func (a *AWS) overQuota(at place) bool {
	if a.fixture.Quota == 0 {
		return false
	}
	a.recent[at] = slices.DeleteFunc(a.recent[at], func(t time.Time) bool { return time.Since(t) >= time.Second })
	if len(a.recent[at]) >= a.fixture.Quota {
		return true
	}
	a.recent[at] = append(a.recent[at], time.Now())
	return false
}

func (a *AWS) nextFault(service string, at place, values []string) Fault {
	for i, f := range a.fixture.Faults {
		if f.Service != service || cmp.Or(f.Account, at.account) != at.account || cmp.Or(f.Region, at.region) != at.region {
			continue
		}
		if f.Value != "" && !slices.Contains(values, f.Value) {
			continue
		}
		a.faultHits[i]++
		if hits := a.faultHits[i] - f.After; hits > 0 && (f.Times == 0 || hits <= f.Times) {
			return f
		}
	}
	return Fault{}
}
