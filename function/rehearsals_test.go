package function

import (
	"fmt"
	"maps"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/go-logr/logr/funcr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

const (
	groupARN    = "arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1"
	unconfirmed = "AWS has not confirmed"
	confirmed   = "AWS has confirmed"
)

// A settledXR has a security group that carries a rule's record, and shows the condition that it was last given.
type settledXR struct {
	*testing.T
	aws      *fake.AWS
	function *Function
	registry *prometheus.Registry
	req      *fnv1.RunFunctionRequest
	cluster  []*structpb.Struct
	// tags are the group's, as its status has them.
	tags map[string]string
	// logged is the last line of the function's log, which rehearsals write to.
	logged atomic.Pointer[string]
}

func withSettledXR(t *testing.T, test func(x *settledXR)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		x := &settledXR{T: t}
		x.aws, x.req = scenario(t, "condition/recoverable-true-record")
		x.tags = maps.Collect(x.group().At("status", "atProvider", "tags").Texts())
		x.aws.Put(fake.Resource{ARN: groupARN, Tags: x.tags})
		x.restart()
		test(x)
		time.Sleep(5 * time.Minute) // Lets calls that were left behind end.
	})
}

func (x *settledXR) group() object.Object {
	return object.Of(x.req.GetObserved().GetResources()["sg"].GetResource())
}

func (x *settledXR) restart() {
	options := testOptions(x.aws)
	x.registry = prometheus.NewRegistry()
	options.Registerer = x.registry
	options.Log = logging.NewLogrLogger(funcr.New(func(_, line string) { x.logged.Store(&line) }, funcr.Options{}))
	x.function = New(options)
}

// reconcile returns the condition's reason and message.
func (x *settledXR) reconcile() string {
	before := time.Now()
	c := run(x.function, x.req, x.cluster...).GetConditions()[0]
	if time.Since(before) > 0 {
		x.Error("a reconcile waited for a rehearsal")
	}
	status := map[fnv1.Status]string{
		fnv1.Status_STATUS_CONDITION_TRUE: "True", fnv1.Status_STATUS_CONDITION_FALSE: "False", fnv1.Status_STATUS_CONDITION_UNKNOWN: "Unknown",
	}[c.GetStatus()]
	if (status == "Unknown") != (c.GetReason() == "NotRehearsed") {
		x.Errorf("got the status %s for the reason %s", status, c.GetReason())
	}
	shown := []map[string]string{{"type": c.GetType(), "status": status, "reason": c.GetReason(), "message": c.GetMessage()}}
	object.Of(x.req.GetObserved().GetComposite().GetResource()).Ensure("status")["conditions"] = convert[structpb.Value](shown)
	return c.GetReason() + ": " + c.GetMessage()
}

// after reconciles once a minute, as Crossplane does, and returns the last condition.
func (x *settledXR) after(minutes int) string {
	for range minutes {
		x.reconcile()
		time.Sleep(time.Minute)
	}
	return x.reconcile()
}

func (x *settledXR) want(got string, words ...string) {
	x.Helper()
	if !containsAll(got, words) {
		x.Errorf("got %q, want %q", got, words)
	}
}

func TestARehearsalComesAfterAMinuteAndThenHourly(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.want(x.reconcile(), "NotRehearsed", unconfirmed)
		time.Sleep(59 * time.Second)
		x.reconcile()
		if synctest.Wait(); len(x.aws.Calls()) > 0 {
			x.Fatalf("AWS was called too early: %v", x.aws.Calls())
		}
		x.want(x.after(2), "Recoverable", confirmed)
		calls := len(x.aws.Calls())
		if x.after(55); len(x.aws.Calls()) != calls {
			x.Errorf("AWS was called with no rehearsal due: %v", x.aws.Calls()[calls:])
		}
		if x.after(10); len(x.aws.Calls()) != 2*calls {
			x.Errorf("got %d calls after two rehearsals, and %d after one", len(x.aws.Calls()), calls)
		}
		const metrics = `
# HELP aws_importer_rehearsals_total Rehearsals of an XR's rebuild, by result.
# TYPE aws_importer_rehearsals_total counter
aws_importer_rehearsals_total{result="failed"} 0
aws_importer_rehearsals_total{result="inconclusive"} 0
aws_importer_rehearsals_total{result="passed"} 2
`
		if err := testutil.GatherAndCompare(x.registry, strings.NewReader(metrics), "aws_importer_rehearsals_total"); err != nil {
			x.Error(err)
		}
	})
}

func TestWhatARehearsalFinds(t *testing.T) {
	const strangerARN = "arn:aws:ec2:eu-west-1:111122223333:security-group/sg-2"
	tagsWith := func(x *settledXR, key, value string) map[string]string {
		tags := maps.Clone(x.tags)
		tags[key] = value
		return tags
	}
	addStranger := func(x *settledXR, state string) {
		x.aws.Put(fake.Resource{ARN: strangerARN, Tags: tagsWith(x, "crossplane-external-name", "sg-2"), State: state})
	}
	failWith := func(fault fake.Fault) func(*settledXR) { return func(x *settledXR) { x.aws.SetFaults(fault) } }
	for name, tc := range map[string]struct {
		given func(*settledXR)
		want  []string
	}{
		"nothing":        {func(x *settledXR) { x.aws.Remove(groupARN) }, []string{"RehearsalFailed", `"rule", "sg"`, "found nothing"}},
		"a second match": {func(x *settledXR) { addStranger(x, "") }, []string{"RehearsalFailed", "a second match"}},
		"a dead match":   {func(x *settledXR) { addStranger(x, fake.Gone) }, []string{confirmed}},
		"another resource": {
			func(x *settledXR) { x.aws.Remove(groupARN); addStranger(x, "") },
			[]string{"RehearsalFailed", "another resource"},
		},
		"another record": {
			func(x *settledXR) {
				x.aws.Put(fake.Resource{ARN: groupARN, Tags: tagsWith(x, "crossplane-child:securitygrouprule.ec2/rule", "old")})
			},
			[]string{"RehearsalFailed", `"rule"`, "another resource"},
		},
		"another account": {
			func(x *settledXR) {
				x.group().At("status", "atProvider").Set("arn", strings.Replace(groupARN, "111122223333", "444455556666", 1))
			},
			[]string{"RehearsalFailed", "444455556666", "lookupRole"},
		},
		"a denial":         {failWith(fake.Fault{Error: "AccessDeniedException"}), []string{"RehearsalFailed", "tag:GetResources"}},
		"throttling":       {failWith(fake.Fault{Error: "ThrottledException"}), []string{unconfirmed}},
		"a server error":   {failWith(fake.Fault{Error: "InternalServiceException"}), []string{unconfirmed}},
		"no answer":        {failWith(fake.Fault{Behaviour: fake.Stall}), []string{unconfirmed}},
		"a denied default": {failWith(fake.Fault{Error: "AccessDeniedException", Region: "us-east-1"}), []string{confirmed}},
		"a dead match that EC2 can't vouch for": {
			func(x *settledXR) {
				addStranger(x, fake.Gone)
				x.aws.SetFaults(fake.Fault{Service: "ec2", Behaviour: fake.EmptyBody})
			},
			[]string{unconfirmed},
		},
	} {
		t.Run(name, func(t *testing.T) {
			withSettledXR(t, func(x *settledXR) {
				tc.given(x)
				got := x.after(4)
				if x.want(got, tc.want...); strings.Contains(got, "sg-2") {
					x.Errorf("the claim is told of a match that may be another's: %s", got)
				}
			})
		})
	}
}

func TestAFailedRehearsalStandsUntilOnePasses(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.aws.Remove(groupARN)
		failed := x.after(2)
		x.want(failed, "RehearsalFailed")

		x.aws.SetFaults(fake.Fault{Error: "ThrottledException"})
		x.want(x.after(10), failed)
		synced := x.group().At("status", "atProvider", "tags")
		synced.Set("crossplane-scope", "stale")
		x.want(x.reconcile(), "TagsNotSynced")
		synced.Set("crossplane-scope", "prod")
		x.want(x.after(10), "NotRehearsed")
		x.aws.SetFaults()
		x.want(x.after(6), failed)
		x.restart()
		x.want(x.reconcile(), failed)

		x.want(x.after(2), failed)
		x.aws.Put(fake.Resource{ARN: groupARN, Tags: x.tags})
		x.want(x.after(5), confirmed)
		x.restart()
		x.want(x.reconcile(), confirmed)
	})
}

func TestAFailureThatCrossplaneErasesDuringARestartDoesNotTurnGreen(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.aws.Remove(groupARN)
		x.want(x.after(2), "RehearsalFailed")
		// A call that is under way when the function dies fails its reconcile.
		erased := []map[string]string{{"type": "Recoverable", "status": "Unknown", "reason": "FatalError"}}
		object.Of(x.req.GetObserved().GetComposite().GetResource()).At("status")["conditions"] = convert[structpb.Value](erased)
		x.restart()
		x.aws.SetFaults(fake.Fault{Error: "ThrottledException"})
		x.want(x.reconcile(), "NotRehearsed")
		x.want(x.after(10), "NotRehearsed")

		x.aws.SetFaults()
		x.aws.Put(fake.Resource{ARN: groupARN, Tags: x.tags})
		x.want(x.after(7), confirmed)
	})
}

func TestAReplicaFollowsTheConditionThatAnotherHasSet(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.want(x.after(2), confirmed)
		first := x.function
		x.restart()
		x.aws.Remove(groupARN)
		x.want(x.after(2), "RehearsalFailed")
		x.function = first
		x.want(x.after(2), "RehearsalFailed")
	})
}

func TestAChangedInputIsRehearsedAnew(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.want(x.after(2), confirmed)
		object.Of(x.req.GetInput()).Set("lookupRole", "importer")
		x.want(x.reconcile(), unconfirmed)
		if asked := call(x.function, x.req).GetRequirements(); asked != nil {
			x.Errorf("with no rehearsal due, it asks for %v", asked)
		}
		x.want(x.after(2), "RehearsalFailed", "providerconfig.aws.upbound.io/default", "not found")
		x.cluster = append(x.cluster, convert[structpb.Struct](manifest{
			APIVersion: "aws.upbound.io/v1beta1", Kind: "ProviderConfig", Metadata: metadata{Name: "default"},
		}))
		x.want(x.after(5), confirmed)
	})
}

// addReplacesTag changes the group's planned tags, as they are on AWS too, and nothing else.
func (x *settledXR) addReplacesTag() {
	x.group().At("spec", "forProvider", "tags").Set(stored.TagReplaces, "sg-0")
	x.group().At("status", "atProvider", "tags").Set(stored.TagReplaces, "sg-0")
}

func TestChangedTagsAreRehearsedAnew(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.want(x.after(2), confirmed)
		x.addReplacesTag()
		x.want(x.reconcile(), unconfirmed)
		x.want(x.after(2), confirmed)
	})
}

func TestAResultIsDroppedIfTheTagsChangedWhileItsRehearsalRan(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		// The first call is throttled, so the rehearsal outlasts the reconcile that starts it.
		x.aws.SetFaults(fake.Fault{Error: "ThrottledException", Times: 1})
		x.after(1)
		x.addReplacesTag()
		x.reconcile()
		time.Sleep(30 * time.Second)
		if passed := x.rehearsals("passed"); passed != 1 {
			x.Fatalf("%v rehearsals have passed, want the one of the old tags", passed)
		}
		x.want(x.reconcile(), unconfirmed)
		x.want(x.after(2), confirmed)
	})
}

func (x *settledXR) rehearsals(result string) float64 {
	families, _ := x.registry.Gather()
	for _, family := range families {
		for _, series := range family.GetMetric() {
			if family.GetName() == "aws_importer_rehearsals_total" && series.GetLabel()[0].GetValue() == result {
				return series.GetCounter().GetValue()
			}
		}
	}
	return 0
}

func TestAChangedIgnoreListIsRehearsedAnew(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		xr, twin := x.req.GetObserved().GetComposite().GetResource(), maps.Clone(x.tags)
		twin[stored.TagExternalName] = "sg-2"
		x.aws.Put(fake.Resource{ARN: strings.Replace(groupARN, "sg-1", "sg-2", 1), Tags: twin})
		annotate(xr, stored.AnnotationIgnore, "sg-2")
		x.want(x.after(2), confirmed)
		unannotate(xr, stored.AnnotationIgnore)
		x.want(x.reconcile(), unconfirmed)
		x.want(x.after(2), "RehearsalFailed", "a second match")
	})
}

func TestRehearsalsCanBeTurnedOff(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.aws.Remove(groupARN)
		x.want(x.after(2), "RehearsalFailed")
		options, calls := testOptions(x.aws), len(x.aws.Calls())
		options.RehearseEvery = 0
		x.function = New(options)
		if x.want(x.after(90), "Recoverable", "rehearsals are off"); len(x.aws.Calls()) > calls {
			x.Errorf("AWS was called: %v", x.aws.Calls()[calls:])
		}
	})
}

func TestAConfirmationHoldsAcrossARestartOnlyForItsInput(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.want(x.after(2), confirmed)
		x.restart()
		object.Of(x.req.GetInput()).Set("onNotFound", "Fail")
		x.want(x.reconcile(), confirmed)
		x.restart()
		object.Of(x.req.GetInput()).Set("onMissingTag", "UseARN")
		x.want(x.reconcile(), "NotRehearsed")
	})
}

func TestThreeInconclusiveRehearsalsWithdrawAConfirmation(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		x.want(x.after(2), confirmed)
		x.aws.SetFaults(fake.Fault{Error: "InternalServiceException"})
		for x.rehearsals("inconclusive") < 2 {
			x.want(x.after(1), confirmed)
		}
		x.want(x.after(6), "NotRehearsed", "no usable answer")
		x.want(*x.logged.Load(), "InternalServiceException")
		x.aws.SetFaults()
		x.want(x.after(6), confirmed)
	})
}

func TestOnlyALaterRehearsalEndsAnotherReason(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		// The first call is throttled, so the rehearsal outlasts the reconciles that follow.
		x.aws.SetFaults(fake.Fault{Error: "ThrottledException", Times: 1})
		x.after(1)
		synced := x.group().At("status", "atProvider", "tags")
		synced.Set("crossplane-scope", "stale")
		x.want(x.reconcile(), "TagsNotSynced")
		synced.Set("crossplane-scope", "prod")
		x.want(x.reconcile(), "NotRehearsed")
		time.Sleep(30 * time.Second)
		if passed := x.rehearsals("passed"); passed != 1 {
			x.Fatalf("%v rehearsals have passed, want the earlier one", passed)
		}
		x.want(x.reconcile(), "NotRehearsed")
		x.want(x.after(2), confirmed)
	})
}

func TestAParentIsRehearsedWhileItsChildIsNot(t *testing.T) {
	withSettledXR(t, func(x *settledXR) {
		const child = "{apiVersion: example.org/v1, kind: XChild, status: {conditions: [{type: Recoverable, status: %q, reason: %s}]}}"
		x.req.Desired.Resources["child"] = &fnv1.Resource{Resource: parseObject("{apiVersion: example.org/v1, kind: XChild}")}
		x.req.Observed.Resources["child"] = &fnv1.Resource{Resource: parseObject(fmt.Sprintf(child, "Unknown", "NotRehearsed"))}
		x.want(x.after(20), "NotRehearsed", `"child"`)
		x.req.Observed.Resources["child"].Resource = parseObject(fmt.Sprintf(child, "True", "Recoverable"))
		x.want(x.reconcile(), confirmed)
		if passed := x.rehearsals("passed"); passed != 1 {
			x.Errorf("%v rehearsals have passed, want one", passed)
		}
	})
}
