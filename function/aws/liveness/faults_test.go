package liveness

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/smithy-go"
	"github.com/jellydator/ttlcache/v3"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
)

func TestAFaultIsUnknownAndSoonForgotten(t *testing.T) {
	for _, name := range oneOfEach {
		for _, tc := range []struct {
			fault fake.Fault
			want  aws.Failure
			// calls is zero for a fault that is retried until the timeout.
			calls int
		}{
			{fake.Fault{Behaviour: fake.EmptyBody}, aws.Passing, 3},
			{fake.Fault{Behaviour: fake.Garbled}, aws.Passing, 3},
			{fake.Fault{Error: "InternalError"}, aws.Passing, 3},
			{fake.Fault{Behaviour: fake.Stall}, aws.Passing, 0},
			{fake.Fault{Error: "Throttling"}, aws.Passing, 0},
			{fake.Fault{Error: "ExpiredToken"}, aws.Lasting, 1},
			{fake.Fault{Error: "AuthFailure"}, aws.Lasting, 1},
		} {
			bubble(t, name+"/"+tc.fault.Error+string(tc.fault.Behaviour), func(t *testing.T) {
				tc.fault.Service = serviceOf(name)
				cloud, c := start(fake.Fixture{Faults: []fake.Fault{tc.fault}})
				began := time.Now()
				wantFailure(t, ask(t, c, probe(name, "id-1")), tc.want)
				if tc.calls > 0 {
					wantCalls(t, cloud, tc.calls)
				} else if calls := len(cloud.ServiceCalls()); calls <= 3 || time.Since(began) != timeout {
					t.Errorf("gave up after %d calls and %s", calls, time.Since(began))
				}
				cloud.SetFaults()
				wantStates(t, ask(t, c, probe(name, "id-1")), Gone)
			})
		}
	}
}

func TestAFaultThatPassesIsRetried(t *testing.T) {
	for _, name := range oneOfEach {
		for _, fault := range []fake.Fault{{Behaviour: fake.EmptyBody}, {Behaviour: fake.Stall}, {Error: "InternalError"}} {
			bubble(t, name+"/"+fault.Error+string(fault.Behaviour), func(t *testing.T) {
				fault.Service, fault.Times = serviceOf(name), 2
				p := probe(name, "id-1")
				_, c := start(fake.Fixture{Resources: alive(p), Faults: []fake.Fault{fault}})
				wantStates(t, ask(t, c, p), Alive)
			})
		}
	}
}

func TestAnAnswerThatOnlyLooksEmptyIsUnknown(t *testing.T) {
	vpcs := func(inner string) string { return "<DescribeVpcsResponse>" + inner + "</DescribeVpcsResponse>" }
	zones := func(inner string) string { return "<ListHostedZonesResponse>" + inner + "</ListHostedZonesResponse>" }
	instances := func(inner string) string {
		return "<DescribeInstancesResponse><reservationSet>" + inner + "</reservationSet></DescribeInstancesResponse>"
	}
	for name, bodies := range map[string][]string{
		"vpc.ec2": {
			vpcs(""), vpcs("<requestId>1</requestId>"), vpcs("<vpcSet><item><state>available</state></item></vpcSet>"),
			"<DescribeVpcsResponse><vpcSet>", "<DescribeVpcsResponse><vpcSet/>", "{}",
		},
		"instance.ec2": {
			instances("<item/>"),
			instances("<item><instancesSet><item><instanceId>id-1</instanceId></item></instancesSet></item>"),
		},
		"zone.route53": {
			zones(""), zones("<HostedZones/>"), zones("<IsTruncated>false</IsTruncated><MaxItems>100</MaxItems>"),
			zones("<HostedZones/><IsTruncated>true</IsTruncated><MaxItems>100</MaxItems>"),
			zones("<HostedZones><HostedZone/></HostedZones><MaxItems>100</MaxItems>"),
			"<ListHostedZonesResponse><HostedZones>", "<ListHostedZonesResponse><HostedZones/>",
		},
		"key.kms":               {"{}", `{"KeyMetadata":{}}`, `{"KeyMetadata":`},
		"secret.secretsmanager": {"{}", "null"},
	} {
		for _, body := range bodies {
			bubble(t, name+"/"+body, func(t *testing.T) {
				wantStates(t, ask(t, answering(http.StatusOK, body), probe(name, "id-1")), Unknown)
			})
		}
	}
	for _, name := range oneOfEach {
		bubble(t, name+"/404", func(t *testing.T) {
			wantStates(t, ask(t, answering(http.StatusNotFound, "<html>Not Found</html>"), probe(name, "id-1")), Unknown)
		})
	}
}

func TestOnlyACompleteListShowsWhatIsGone(t *testing.T) {
	for _, name := range []string{"vpc.ec2", "launchtemplate.ec2", "zone.route53"} {
		for about, tc := range map[string]struct {
			fault fake.Fault
			want  []State
			calls int
		}{
			"an empty page":   {fake.Fault{Behaviour: fake.EmptyPage, Times: 1}, []State{Alive, Alive, Gone}, 3},
			"a repeated page": {fake.Fault{Behaviour: fake.RepeatPage, Times: 1}, []State{Alive, Alive, Gone}, 3},
			"the same token":  {fake.Fault{Behaviour: fake.SameToken}, []State{Alive, Unknown, Unknown}, 2},
			"a failed page":   {fake.Fault{Error: "InternalError", After: 1}, []State{Alive, Unknown, Unknown}, 4},
			"an empty body":   {fake.Fault{Behaviour: fake.EmptyBody, After: 1}, []State{Alive, Unknown, Unknown}, 4},
			"a stalled page":  {fake.Fault{Behaviour: fake.Stall, After: 1}, []State{Alive, Unknown, Unknown}, 0},
			"endless pages":   {fake.Fault{Behaviour: fake.EmptyPage}, []State{Unknown, Unknown, Unknown}, 0},
		} {
			bubble(t, name+"/"+about, func(t *testing.T) {
				all := probes(name, 3)
				tc.fault.Service = serviceOf(name)
				cloud, c := start(fake.Fixture{Resources: alive(all[:2]...), PageSize: 1, Faults: []fake.Fault{tc.fault}})
				wantStates(t, ask(t, c, all...), tc.want...)
				if tc.calls > 0 {
					wantCalls(t, cloud, tc.calls)
				}
			})
		}
	}
}

func TestThrottlingIsRetriedAndCounted(t *testing.T) {
	bubble(t, "ec2", func(t *testing.T) {
		registry := prometheus.NewRegistry()
		throttle := fake.Fault{Service: "ec2", Error: "RequestLimitExceeded", Times: 2}
		c := New(fake.New(fake.Fixture{Faults: []fake.Fault{throttle}}), registry)
		wantStates(t, ask(t, c, probe("vpc.ec2", "id-1"), probe("key.kms", "id-1")), Gone, Gone)
		const want = `
# HELP aws_importer_service_calls_total Calls that check an account, or whether a resource exists, by service and result.
# TYPE aws_importer_service_calls_total counter
aws_importer_service_calls_total{result="success",service="ec2"} 1
aws_importer_service_calls_total{result="success",service="kms"} 1
aws_importer_service_calls_total{result="throttled",service="ec2"} 2
`
		if err := testutil.GatherAndCompare(registry, strings.NewReader(want)); err != nil {
			t.Error(err)
		}
	})
}

func TestADenialIsRememberedForFiveMinutes(t *testing.T) {
	for name, code := range map[string]string{
		"vpc.ec2":               "UnauthorizedOperation",
		"zone.route53":          "AccessDenied",
		"key.kms":               "AccessDeniedException",
		"secret.secretsmanager": "AccessDeniedException",
	} {
		bubble(t, name, func(t *testing.T) {
			cloud, c := start(fake.Fixture{Faults: []fake.Fault{{Service: serviceOf(name), Error: code, Times: 1}}})
			p, other, partner := probe(name, "id-1"), probe(name, "id-2"), probe(name, "id-1")
			partner.Identity.Keys.AccessKeyID = "PARTNER"
			want := Answer{Permission: kinds[name].operation.permission(), Failure: aws.Denial}
			for range 2 {
				if got := ask(t, c, p)[0]; got != want {
					t.Errorf("got %+v, want %+v", got, want)
				}
			}
			time.Sleep(5*time.Minute - time.Second)
			ask(t, c, p)
			wantCalls(t, cloud, 1)
			alone := name == "key.kms" || name == "secret.secretsmanager"
			if got := ask(t, c, other)[0]; (got.Failure == aws.Denial) == alone {
				t.Errorf("another resource got %+v", got)
			}
			wantStates(t, ask(t, c, partner, probe("subnet.ec2", "id-1")), Gone, Gone)
			time.Sleep(time.Second + time.Millisecond)
			wantStates(t, ask(t, c, p), Gone)
		})
	}
}

func TestADenialEmptiesTheQueue(t *testing.T) {
	bubble(t, "ec2", func(t *testing.T) {
		cloud, c := start(fake.Fixture{Faults: []fake.Fault{{Service: "ec2", Error: "UnauthorizedOperation"}}})
		ask(t, c, probes("subnet.ec2", 5000)...)
		if calls := len(cloud.ServiceCalls()); calls > ec2Service.burst {
			t.Errorf("got %d calls", calls)
		}
	})
}

func TestMemoryIsBounded(t *testing.T) {
	m := newMemory[int, bool](2, time.Hour)
	for i := range 3 {
		m.Set(i, true, ttlcache.DefaultTTL)
	}
	if m.Has(0) {
		t.Error("the oldest is still there")
	}
}

func TestAFailureToGetCredentialsSaysNothingOfTheResource(t *testing.T) {
	for _, code := range []string{"ResourceNotFoundException", "AccessDenied"} {
		bubble(t, code, func(t *testing.T) {
			c := New(altered{fake.New(fake.Fixture{}), func(cfg *sdk.Config) {
				cfg.Credentials = sdk.CredentialsProviderFunc(func(context.Context) (sdk.Credentials, error) {
					return sdk.Credentials{}, &aws.CredentialsError{Err: &smithy.GenericAPIError{Code: code}}
				})
			}}, nil)
			wantFailure(t, ask(t, c, probe("secret.secretsmanager", "id-1")), aws.Lasting)
		})
	}
}

func TestAPanicIsUnknown(t *testing.T) {
	bubble(t, "config", func(t *testing.T) {
		c := New(altered{fake.New(fake.Fixture{}), func(*sdk.Config) { panic("broken") }}, nil)
		wantStates(t, ask(t, c, probe("vpc.ec2", "id-1")), Unknown)
		wantAccount(t, c, aws.Identity{}, "")
	})
}

func TestABadProbeMakesNoCall(t *testing.T) {
	bubble(t, "probes", func(t *testing.T) {
		cloud, c := start(fake.Fixture{})
		elsewhere, nowhere := probe("vpc.ec2", "id-1"), probe("zone.route53", "id-1")
		elsewhere.Region, nowhere.Region = "eu-west-2", "not a region"
		wantFailure(t, ask(t, c, Probe{}, probe("vpc.ec2", "*"), elsewhere, nowhere), aws.Lasting)
		wantCalls(t, cloud, 0)
	})
}

func TestAnExpiredSessionIsReplaced(t *testing.T) {
	const role = "arn:aws:iam::111122223333:role/importer"
	p := probe("vpc.ec2", "id-1")
	p.Identity.Roles = []aws.Role{{ARN: role}}
	cloud := fake.New(fake.Fixture{
		Resources: alive(p),
		Roles:     []fake.Role{{ARN: role}},
		Faults:    []fake.Fault{{Service: "ec2", Error: "ExpiredToken", Times: 1}},
	})
	var assumed atomic.Int32
	c := overHTTP(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("Action") == "AssumeRole" {
			assumed.Add(1)
		}
		cloud.ServeHTTP(w, r)
	}))
	wantStates(t, ask(t, c, p), Alive)
	if assumed.Load() != 2 {
		t.Errorf("the role was assumed %d times, want twice", assumed.Load())
	}
}
