package tagging_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"sync/atomic"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/google/go-cmp/cmp"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/aws/tagging"
)

// overHTTP returns the real SDK's clients, which can reach only the handler.
func overHTTP(t *testing.T, handler http.Handler, env ...string) (*aws.Clients, *tagging.Finder) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	for key, value := range fake.Environment(server.URL) {
		t.Setenv(key, value)
	}
	for _, key := range env {
		t.Setenv(key, "")
	}
	clients, err := aws.NewClients(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return clients, tagging.NewFinder(clients.Connect, 1000, nil)
}

func TestTheWireIsJSON11(t *testing.T) {
	requests := make(chan []string, 1)
	_, f := overHTTP(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		signedFor := regexp.MustCompile(`[^/]+/[^/]+/aws4_request`).FindString(r.Header.Get("Authorization"))
		requests <- []string{r.Method, r.URL.Path, r.Header.Get("Content-Type"), r.Header.Get("X-Amz-Target"), signedFor, string(body)}
		_, _ = io.WriteString(w, `{"PaginationToken":"","ResourceTagMappingList":[
			{"ResourceARN":"arn:aws:s3:::a","Tags":[{"Key":"name","Value":"a"}]},
			{"ResourceARN":"arn:aws:s3:::unasked","Tags":[{"Key":"name","Value":"A"}]}]}`)
	}))
	wantFound(t, find(f, query("name", "a")), 1)
	want := []string{
		"POST",
		"/",
		"application/x-amz-json-1.1",
		"ResourceGroupsTaggingAPI_20170126.GetResources",
		"eu-west-1/tagging/aws4_request",
		`{"ResourcesPerPage":100,"TagFilters":[{"Key":"name","Values":["a"]}]}`,
	}
	if diff := cmp.Diff(want, <-requests); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestABadAnswerIsNeverNotFound(t *testing.T) {
	for _, tc := range []struct {
		status     int
		body, want string
	}{
		{200, ``, "empty or unreadable"},
		{200, `{}`, "empty or unreadable"},
		{200, `{"ResourceTagMappingList":null}`, "empty or unreadable"},
		{200, `{"ResourceTagMappingList":[`, "empty or unreadable"},
		{200, `{"ResourceTagMappingList":[{}]}`, "empty or unreadable"},
		{200, `<html>Sign in</html>`, "empty or unreadable"},
		{502, `<html>Bad gateway</html>`, "HTTP 502"},
		{403, ``, "HTTP 403"},
		{400, `{"__type":"AccessDeniedException","Message":"request 1"}`, "AccessDeniedException in eu-west-1. Allow tag:GetResources"},
		{400, `{"__type":"ThrottledException"}`, "ThrottledException in eu-west-1 until the timeout"},
	} {
		t.Run(fmt.Sprint(tc.status, tc.body), func(t *testing.T) {
			_, f := overHTTP(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(tc.status)
				_, _ = io.WriteString(w, tc.body)
			}))
			wantError(t, findWithin(2*time.Second, f, query("name", "a")), tc.want)
		})
	}
}

func TestNoCredentials(t *testing.T) {
	_, f := overHTTP(t, fake.New(fake.Fixture{}), "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY",
		"AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI")
	wantKind(t, find(f, query("name", "a")), aws.Denied, "no AWS credentials")
}

const hubRole, lastRole = "arn:aws:iam::444455556666:role/hub", "arn:aws:iam::777788889999:role/importer"

func chainFixture() (*fake.AWS, tagging.Query) {
	found := vpc("1", "name", "a")
	found.Account = "777788889999"
	q := query("name", "a")
	q.Identity.Roles = []aws.Role{{ARN: hubRole}, {ARN: lastRole, ExternalID: "ticket"}}
	return fake.New(fake.Fixture{
		Resources:  []fake.Resource{found},
		AccessKeys: map[string]string{"OTHER": "555566667777"},
		Roles: []fake.Role{
			{ARN: hubRole, Trusts: fake.DefaultAccount},
			{ARN: lastRole, Trusts: otherAccount, ExternalID: "ticket"},
		},
	}), q
}

func TestAssumedCredentialsAreCachedUntilTheyExpire(t *testing.T) {
	for lifetime, wantCached := range map[string]bool{"900": true, "-1": false} {
		t.Run(lifetime, func(t *testing.T) {
			cloud, q := chainFixture()
			var assumed atomic.Int32
			_, f := overHTTP(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Header.Get("X-Amz-Target") == "" && r.ParseForm() == nil {
					assumed.Add(1)
					r.Form.Set("DurationSeconds", lifetime)
				}
				cloud.ServeHTTP(w, r)
			}))
			wantFound(t, find(f, q), 1)
			first := assumed.Load()
			wantFound(t, find(f, q), 1)
			if cached := assumed.Load() == first; cached != wantCached {
				t.Errorf("%d calls to STS, then %d", first, assumed.Load())
			}
		})
	}
}

func TestTheBrokenLinkOfAChainIsNamed(t *testing.T) {
	cloud, q := chainFixture()
	_, f := overHTTP(t, cloud)
	wantFound(t, find(f, q), 1)

	q.Identity.Roles[1].ExternalID = "wrong"
	wantError(t, find(f, q), "cannot assume "+lastRole+" (AccessDenied)")

	// Other keys, as after a Secret's rotation, reuse no session.
	q.Identity.Keys = otherKeys.Keys
	wantError(t, find(f, q), "cannot assume "+hubRole)
}

func TestTheClientCacheIsKeyedBySecretAndBounded(t *testing.T) {
	clients, _ := overHTTP(t, http.NotFoundHandler())
	withSecret := func(n int) aws.Identity {
		return aws.Identity{Keys: aws.Keys{AccessKeyID: "SAME", SecretAccessKey: fmt.Sprint(n)}}
	}
	first := clients.Connect(withSecret(0), region)
	if clients.Connect(withSecret(0), region) != first {
		t.Error("the client was not reused")
	}
	for n := 1; n <= 512; n++ {
		if clients.Connect(withSecret(n), region) == first {
			t.Fatal("two secrets share a client")
		}
	}
	if clients.Connect(withSecret(0), region) == first {
		t.Error("the oldest client was kept")
	}
}

func TestConfigSharesTheLookupsSessionAndDoesNotRetry(t *testing.T) {
	const role = "arn:aws:iam::444455556666:role/importer"
	cloud := fake.New(fake.Fixture{
		Roles:  []fake.Role{{ARN: role}},
		Faults: []fake.Fault{{Service: "sts", Error: "Throttling", Times: 1}},
	})
	var assumed atomic.Int32
	clients, f := overHTTP(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("Action") == "AssumeRole" {
			assumed.Add(1)
		}
		cloud.ServeHTTP(w, r)
	}))
	q := query("name", "a")
	q.Identity.Roles = []aws.Role{{ARN: role}}
	wantFound(t, find(f, q), 0)

	if _, err := sts.NewFromConfig(clients.Config(q.Identity, q.Region)).GetCallerIdentity(t.Context(), nil); err == nil {
		t.Error("the SDK retried a throttled call")
	}
	caller, err := sts.NewFromConfig(clients.Config(q.Identity, q.Region)).GetCallerIdentity(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if *caller.Account != "444455556666" || assumed.Load() != 1 {
		t.Errorf("called as %s after %d AssumeRole, want the role's account after one", *caller.Account, assumed.Load())
	}
}
