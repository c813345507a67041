package cloud

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"

	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"

	"function-aws-importer/function/aws/fake"
)

const getResources = "ResourceGroupsTaggingAPI_20170126.GetResources"

type page struct {
	ResourceTagMappingList []types.ResourceTagMapping
	PaginationToken        string
}

// List adds a resource to the stand-in listing, or changes its tags there.
// That is for kinds that moto doesn't list, and for deleted resources, which moto forgets sooner than AWS.
func (a *AWS) List(arn string, tags map[string]string) {
	a.standIn.Put(fake.Resource{ARN: arn, Account: Account, Tags: tags})
}

// warmUp has moto load its services. A region's first listing does that, and takes longer than the function waits.
func (a *AWS) warmUp(ctx context.Context) error {
	_, err := a.MotoLists(ctx, Region, "any", "tag")
	if err == nil {
		_, err = a.MotoLists(ctx, GlobalHome, "any", "tag")
	}
	return err
}

// MotoLists returns the ARNs that moto itself lists with a tag.
func (a *AWS) MotoLists(ctx context.Context, region, key, value string) ([]string, error) {
	body := fmt.Appendf(nil, `{"TagFilters": [{"Key": %q, "Values": [%q]}]}`, key, value)
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, a.URL(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Header.Set("X-Amz-Target", getResources)
	r.Header.Set("Content-Type", "application/x-amz-json-1.1")
	// moto reads the region and the service from the signature, and doesn't verify it.
	r.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential="+accessKey()+"/20260101/"+region+"/tagging/aws4_request")

	a.mu.Lock()
	defer a.mu.Unlock()
	listed, err := a.askMoto(r, body)
	var arns []string
	for _, resource := range listed {
		arns = append(arns, *resource.ResourceARN)
	}
	return arns, err
}

// serveListing answers with what moto lists, and what only the stand-in has.
func (a *AWS) serveListing(w http.ResponseWriter, r *http.Request, body []byte) {
	listed, motoErr := a.askMoto(r, body)
	more, standInErr := ask(a.standIn, withBody(r, body))
	if err := errors.Join(motoErr, standInErr); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	for _, resource := range more {
		if !slices.ContainsFunc(
			listed,
			func(l types.ResourceTagMapping) bool { return *l.ResourceARN == *resource.ResourceARN },
		) {
			listed = append(listed, resource)
		}
	}
	_ = json.NewEncoder(w).Encode(page{ResourceTagMappingList: listed}) // The caller reports a broken answer.
}

// askMoto applies the request's tag filters once more, since moto returns all of Glue's resources whatever they say.
func (a *AWS) askMoto(r *http.Request, body []byte) ([]types.ResourceTagMapping, error) {
	var query struct{ TagFilters []types.TagFilter }
	if err := json.Unmarshal(body, &query); err != nil {
		return nil, err
	}
	listed, err := ask(a.proxy, withBody(r, body))
	for _, filter := range query.TagFilters {
		matches := func(tag types.Tag) bool {
			return *tag.Key == *filter.Key && (len(filter.Values) == 0 || slices.Contains(filter.Values, *tag.Value))
		}
		listed = slices.DeleteFunc(listed, func(l types.ResourceTagMapping) bool { return !slices.ContainsFunc(l.Tags, matches) })
	}
	return listed, err
}

func ask(api http.Handler, r *http.Request) ([]types.ResourceTagMapping, error) {
	answer := httptest.NewRecorder()
	api.ServeHTTP(answer, r)
	if answer.Code != http.StatusOK {
		return nil, fmt.Errorf("GetResources answered %d: %s", answer.Code, answer.Body)
	}
	var p page
	if err := json.Unmarshal(answer.Body.Bytes(), &p); err != nil {
		return nil, err
	}
	if p.PaginationToken != "" {
		return nil, errors.New("GetResources has a second page, which the front can't merge")
	}
	return p.ResourceTagMappingList, nil
}
