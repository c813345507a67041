package liveness

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/google/go-cmp/cmp"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
)

const region = "eu-west-1"

// oneOfEach has a kind for each way of asking.
var oneOfEach = []string{"vpc.ec2", "launchtemplate.ec2", "zone.route53", "key.kms", "secret.secretsmanager"}

// bubble runs a subtest on a fake clock, and fails it if a goroutine outlasts the work.
func bubble(t *testing.T, name string, test func(t *testing.T)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			defer time.Sleep(time.Minute)
			test(t)
		})
	})
}

func probe(kindName, id string) Probe {
	k := kinds[kindName]
	place := region + ":" + fake.DefaultAccount
	if k.operation.service.global {
		place = ":"
	}
	return Probe{
		Region: region,
		Kind:   kindName,
		ARN:    fmt.Sprintf("arn:aws:%s:%s:%s%s", k.operation.service.name, place, k.prefix, id),
	}
}

func probes(kindName string, count int) (all []Probe) {
	for i := range count {
		all = append(all, probe(kindName, fmt.Sprint("id-", i)))
	}
	return all
}

func alive(all ...Probe) (resources []fake.Resource) {
	for _, p := range all {
		resources = append(resources, fake.Resource{ARN: p.ARN})
	}
	return resources
}

func start(f fake.Fixture) (*fake.AWS, *Checker) {
	cloud := fake.New(f)
	return cloud, New(cloud, nil)
}

// overHTTP returns a Checker with the real SDK's clients, which can reach only the handler.
func overHTTP(t *testing.T, handler http.Handler) *Checker {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	for key, value := range fake.Environment(server.URL) {
		t.Setenv(key, value)
	}
	clients, err := aws.NewClients(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return New(clients, nil)
}

func serviceOf(kindName string) string { return kinds[kindName].operation.service.name }

// timeout is how long ask waits, as --timeout does by default.
const timeout = time.Minute

func ask(t *testing.T, c *Checker, all ...Probe) []Answer {
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	return c.Liveness(ctx, all)
}

func wantFailure(t *testing.T, answers []Answer, want aws.Failure) {
	t.Helper()
	for _, answer := range answers {
		if answer.State != Unknown || answer.Failure != want {
			t.Errorf("got %+v, want an unknown state and the failure %q", answer, want)
		}
	}
}

// wantStates also wants no denial, and a failure for just the unknown states.
func wantStates(t *testing.T, answers []Answer, want ...State) {
	t.Helper()
	var got []State
	for _, answer := range answers {
		got = append(got, answer.State)
		if answer.Failure == aws.Denial || (answer.Failure != "") != (answer.State == Unknown) {
			t.Errorf("%+v has the wrong failure", answer)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("states (-want +got):\n%s", diff)
	}
}

func wantCalls(t *testing.T, cloud *fake.AWS, want int) {
	t.Helper()
	if calls := cloud.ServiceCalls(); len(calls) != want {
		t.Errorf("got %d calls, want %d: %.10v", len(calls), want, calls[:min(len(calls), 5)])
	}
}

// altered changes the fake's configs.
type altered struct {
	cloud *fake.AWS
	alter func(*sdk.Config)
}

func (a altered) Config(id aws.Identity, region string) sdk.Config {
	cfg := a.cloud.Config(id, region)
	a.alter(&cfg)
	return cfg
}

type canned struct {
	status int
	body   string
}

func (c canned) Do(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: c.status, Header: http.Header{}, Body: io.NopCloser(strings.NewReader(c.body))}, nil
}

func answering(status int, body string) *Checker {
	return New(altered{fake.New(fake.Fixture{}), func(cfg *sdk.Config) { cfg.HTTPClient = canned{status, body} }}, nil)
}
