package tagging

import (
	"context"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

type page = batch.Page[Resource]

func getResources(ctx context.Context, client api.GetResourcesAPIClient, filters []Filter, token *string) (page, error) {
	in := &api.GetResourcesInput{ResourcesPerPage: sdk.Int32(pageSize), PaginationToken: token}
	for _, f := range filters {
		in.TagFilters = append(in.TagFilters, types.TagFilter{Key: &f.Key, Values: f.Values})
	}
	out, err := client.GetResources(ctx, in)
	if err != nil {
		return page{}, err
	}
	if out == nil || out.ResourceTagMappingList == nil {
		return page{}, aws.ErrUnreadable
	}
	p := page{Next: sdk.ToString(out.PaginationToken)}
	for _, listed := range out.ResourceTagMappingList {
		r := Resource{ARN: sdk.ToString(listed.ResourceARN), Tags: make(map[string]string, len(listed.Tags))}
		if r.ARN == "" {
			return page{}, aws.ErrUnreadable
		}
		for _, tag := range listed.Tags {
			r.Tags[sdk.ToString(tag.Key)] = sdk.ToString(tag.Value)
		}
		p.Items = append(p.Items, r)
	}
	return p, nil
}
