package tagging_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/aws/tagging"
)

// shortSessions puts an STS before the fake whose sessions are always due for a refresh, and can be ended.
type shortSessions struct {
	cloud *fake.AWS

	mu sync.Mutex
	// Sessions are numbered, and those below firstValid have expired.
	issued, firstValid int
	throttles          int
}

func (s *shortSessions) expireAndThrottle(times int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.firstValid, s.throttles = s.issued+1, times
}

func (s *shortSessions) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var session int
	_, err := fmt.Sscan(r.Header.Get("X-Amz-Security-Token"), &session)
	expired, isSTS := err == nil && session < s.firstValid, r.Header.Get("X-Amz-Target") == ""
	refuse := func(body string) { http.Error(w, body, http.StatusBadRequest) }
	switch {
	case !isSTS && expired:
		refuse(`{"__type":"ExpiredTokenException"}`)
	case !isSTS:
		s.cloud.ServeHTTP(w, r)
	case expired:
		refuse("<ErrorResponse><Error><Code>ExpiredToken</Code></Error></ErrorResponse>")
	case s.throttles > 0:
		s.throttles--
		refuse("<ErrorResponse><Error><Code>Throttling</Code></Error></ErrorResponse>")
	default:
		s.issued++
		_, _ = fmt.Fprintf(w, `<%[1]sResponse><%[1]sResult><Credentials><AccessKeyId>KEY%[2]d</AccessKeyId>
<SecretAccessKey>dummy</SecretAccessKey><SessionToken>%[2]d</SessionToken><Expiration>%[3]s</Expiration>
</Credentials></%[1]sResult></%[1]sResponse>`,
			r.FormValue("Action"), s.issued, time.Now().Add(30*time.Second).UTC().Format(time.RFC3339))
	}
}

// withIRSA returns a Finder whose own credentials are a session too.
func withIRSA(t *testing.T, handler http.Handler) *tagging.Finder {
	t.Helper()
	token := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(token, []byte("dummy"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("AWS_WEB_IDENTITY_TOKEN_FILE", token)
	t.Setenv("AWS_ROLE_ARN", "arn:aws:iam::111122223333:role/function")
	t.Setenv("AWS_MAX_ATTEMPTS", "1")
	_, f := overHTTP(t, handler, "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
	return f
}

func TestAThrottledRefreshIsRetriedWithAFreshSession(t *testing.T) {
	chain := []aws.Role{{ARN: hubRole}, {ARN: lastRole}}
	for roles := range len(chain) + 1 {
		for _, throttles := range []int{1, 3} {
			t.Run(fmt.Sprint(roles, " roles, throttles: ", throttles), func(t *testing.T) {
				sts, q := &shortSessions{cloud: fake.New(pagesOf(1))}, query("name", "a")
				q.Identity.Roles = chain[:roles]
				f := withIRSA(t, sts)
				wantFound(t, find(f, q), 1)
				sts.expireAndThrottle(throttles)
				wantFound(t, find(f, q), 1)
			})
		}
	}
}

func TestLastingThrottlingAtARefreshIsBlamedOnSTS(t *testing.T) {
	sts, q := &shortSessions{cloud: fake.New(pagesOf(1))}, query("name", "a")
	f := withIRSA(t, sts)
	wantFound(t, find(f, q), 1)
	sts.expireAndThrottle(1000)
	wantKind(t, findWithin(2*time.Second, f, q), aws.Transient, "STS answered Throttling")
}

func TestKeysThatHaveExpiredAreADenial(t *testing.T) {
	_, f := overHTTP(t, &shortSessions{firstValid: 1})
	q := query("name", "a")
	q.Identity.Keys = aws.Keys{AccessKeyID: "OLD", SecretAccessKey: "dummy", SessionToken: "0"}
	wantKind(t, find(f, q), aws.Denied, "the step credential's user are current")
	q.Identity.Roles = []aws.Role{{ARN: hubRole}}
	wantKind(t, find(f, q), aws.Denied, "the step credential's user are current")
}
