package tagging_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/smithy-go"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/aws/tagging"
)

func wantKind(t *testing.T, a tagging.Answer, kind aws.ErrorKind, text string) {
	t.Helper()
	wantError(t, a, text)
	if err, ok := errors.AsType[*aws.Error](a.Err); !ok || err.Kind != kind {
		t.Errorf("got %#v, want the kind %d", a.Err, kind)
	}
}

// pagesOf has a listing of so many pages for query("name", "a").
func pagesOf(n int, faults ...fake.Fault) fake.Fixture {
	fixture := fake.Fixture{PageSize: 1, Faults: faults}
	for i := range n {
		fixture.Resources = append(fixture.Resources, vpc(fmt.Sprint(i), "name", "a"))
	}
	return fixture
}

func TestEachFaultHasItsKind(t *testing.T) {
	for _, tc := range []struct {
		fault fake.Fault
		kind  aws.ErrorKind
		text  string
	}{
		{fake.Fault{Error: "AccessDeniedException"}, aws.Denied, "Allow tag:GetResources"},
		{fake.Fault{Error: "UnrecognizedClientException"}, aws.Denied, "are current"},
		{fake.Fault{Error: "InvalidParameterException"}, aws.BadQuery, "tagFilters"},
		{fake.Fault{Error: "ThrottledException"}, aws.Transient, "until the timeout"},
		{fake.Fault{Error: "InternalServiceException"}, aws.Transient, "AWS's health"},
		{fake.Fault{Error: "PaginationTokenExpiredException"}, aws.Transient, "AWS's health"},
		{fake.Fault{Behaviour: fake.Stall}, aws.Transient, "did not answer"},
		{fake.Fault{Behaviour: fake.Garbled}, aws.Transient, "unreadable"},
		{fake.Fault{Behaviour: fake.SameToken}, aws.Transient, "did not end"},
		{fake.Fault{Behaviour: fake.EmptyPage}, aws.Transient, "did not end"},
	} {
		t.Run(tc.fault.Error+string(tc.fault.Behaviour), func(t *testing.T) {
			inBubble(t, pagesOf(1, tc.fault), func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
				wantKind(t, find(f, query("name", "a")), tc.kind, tc.text)
			})
		})
	}
}

type failingClient struct{ err error }

func (c failingClient) GetResources(
	context.Context,
	*api.GetResourcesInput,
	...func(*api.Options),
) (*api.GetResourcesOutput, error) {
	return nil, c.err
}

func TestFaultsThatNoPermissionMends(t *testing.T) {
	for want, err := range map[string]error{
		"Exempt tag:GetResources": &smithy.GenericAPIError{
			Code: "AccessDeniedException", Message: "not authorized with an explicit deny in a service control policy",
		},
		"Unset AWS_USE_FIPS_ENDPOINT": &net.DNSError{Name: "tagging-fips.eu-west-1.amazonaws.com", IsNotFound: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			f := tagging.NewFinder(
				func(aws.Identity, string) api.GetResourcesAPIClient { return failingClient{err} },
				10,
				nil,
			)
			wantKind(t, find(f, query("name", "a")), aws.Denied, want)
		})
	}
}

func TestEachFaultOfTheCallerHasItsKind(t *testing.T) {
	inBubble(t, pagesOf(1001), func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		q := query("name", "a")
		wantKind(t, findWithin(time.Hour, f, q), aws.TooLong, "1000 in all")
		wantKind(t, find(f, query("name", "")), aws.BadQuery, "characters")
		wantKind(t, find(f, query()), aws.BadQuery, "filters")
		q.Identity.Roles = []aws.Role{{ARN: hubRole}}
		wantKind(t, find(f, q), aws.Denied, "cannot assume")
		q.Region = "eu-west1"
		wantKind(t, find(f, q), aws.BadQuery, "not an AWS region")
	})
}

func TestATimeoutNamesWhatTookTheTime(t *testing.T) {
	for name, tc := range map[string]struct {
		fault fake.Fault
		kind  aws.ErrorKind
		text  string
	}{
		"many pages":         {fake.Fault{Behaviour: fake.EmptyPage, Times: 1}, aws.TooLong, "still sending pages"},
		"an early throttle":  {fake.Fault{Error: "ThrottledException", Times: 1}, aws.TooLong, "still sending pages"},
		"a late throttle":    {fake.Fault{Error: "ThrottledException", After: 45}, aws.TooLong, "still sending pages"},
		"lasting throttling": {fake.Fault{Error: "ThrottledException", After: 2}, aws.Transient, "ThrottledException"},
		"a stall":            {fake.Fault{Behaviour: fake.Stall, After: 2}, aws.Transient, "did not answer"},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, pagesOf(100, tc.fault), func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
				wantKind(t, findWithin(5*time.Second, f, query("name", "a")), tc.kind, tc.text)
			})
		})
	}
}

func TestTroubleAtSTSIsNoDenial(t *testing.T) {
	for text, sts := range map[string]http.HandlerFunc{
		"AWS's health": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"network path": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		t.Run(text, func(t *testing.T) {
			_, q := chainFixture()
			_, f := overHTTP(t, sts)
			wantKind(t, find(f, q), aws.Transient, text)
		})
	}
}
