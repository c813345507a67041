package function

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/google/go-cmp/cmp"
	"github.com/sebdah/goldie/v2"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/testing/protocmp"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

const testdata = "../testdata"

func TestScenarios(t *testing.T) {
	for _, dir := range scenarios(t) {
		t.Run(topicAndName(dir), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				aws, req := loadAWS(t, dir), loadRequest(t, dir)
				rsp := run(scenarioFunction(t, dir, aws), req, loadCluster(t, dir)...)
				checkWant(t, dir, req, rsp)

				golden := goldie.New(t, goldie.WithFixtureDir(filepath.Join(dir, "golden")), goldie.WithNameSuffix(".yaml"))
				golden.Assert(t, "response", responseYAML(t, rsp))
				assertCalls(t, golden, aws.Calls())
				time.Sleep(time.Minute) // Lets calls that were left behind end.
			})
		})
	}
}

func TestTheStepTwiceIsTheStepOnce(t *testing.T) {
	for _, dir := range scenarios(t) {
		t.Run(topicAndName(dir), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				defer time.Sleep(time.Minute)
				f, req := scenarioFunction(t, dir, loadAWS(t, dir)), loadRequest(t, dir)
				for _, r := range req.GetObserved().GetResources() {
					// The step knows its own external name by the resourceVersion, which every real object has.
					object.Of(r.GetResource()).Ensure("metadata").Set("resourceVersion", "7")
				}
				once := run(f, req, loadCluster(t, dir)...)
				if fatalMessage(once) != "" {
					return // The pipeline ends here.
				}
				req.Desired, req.Context = once.GetDesired(), once.GetContext()
				twice := run(f, req, loadCluster(t, dir)...)
				if message := fatalMessage(twice); message != "" {
					t.Errorf("the second run is fatal: %s", message)
				}
				ignored := []protoreflect.Name{"meta", "results", "requirements"}
				// The second run takes an import for the Composition's own name, so it may give another reason for false.
				// Of a hold it knows only that the first run made it.
				isHeldInBoth := reasonOf(once) == "Held" && reasonOf(twice) == "Held"
				if messageOf(once, fnv1.Severity_SEVERITY_NORMAL) != "" && !isRecoverable(twice) || isHeldInBoth {
					ignored = append(ignored, "conditions")
				}
				if diff := cmp.Diff(once, twice, protocmp.Transform(), protocmp.IgnoreFields(once, ignored...)); diff != "" {
					t.Errorf("(-once +twice):\n%s", diff)
				}
			})
		})
	}
}

// assertCalls takes a scenario with no calls.yaml to make no call.
func assertCalls(t *testing.T, golden *goldie.Goldie, calls []fake.Call) {
	t.Helper()
	file := golden.GoldenFileName(t, "calls")
	_, err := os.Stat(file)
	switch {
	case len(calls) > 0:
		golden.Assert(t, "calls", callsYAML(t, calls))
	case os.IsNotExist(err):
	case flag.Lookup("update").Value.String() != "true":
		t.Errorf("AWS was not called, but %s has calls", file)
	case os.Remove(file) != nil:
		t.Errorf("cannot remove %s", file)
	}
}

func topicAndName(dir string) string {
	return filepath.Base(filepath.Dir(dir)) + "/" + filepath.Base(dir)
}

func scenarios(t *testing.T) []string {
	t.Helper()
	requests, _ := filepath.Glob(filepath.Join(testdata, "*", "*", "request.yaml"))
	if len(requests) == 0 {
		t.Fatal("no scenarios in", testdata)
	}
	var dirs []string
	for _, request := range requests {
		dirs = append(dirs, filepath.Dir(request))
	}
	return dirs
}

func newTestFunction(aws *fake.AWS) *Function {
	return New(testOptions(aws))
}

// scenarioFunction has rehearsals off, so that observed state decides the condition. A function.yaml may set its region.
func scenarioFunction(t *testing.T, dir string, aws *fake.AWS) *Function {
	t.Helper()
	options := testOptions(aws)
	options.RehearseEvery = 0
	if data, err := os.ReadFile(filepath.Join(dir, "function.yaml")); err == nil {
		if err := yaml.UnmarshalStrict(data, &struct{ Region *string }{&options.Region}); err != nil {
			t.Fatal(err)
		}
	}
	return New(options)
}

func testOptions(aws *fake.AWS) Options {
	return Options{
		Resolver:      resolve.New(aws, 10, time.Minute, nil),
		Region:        "eu-central-1",
		Checks:        state.AllChecks,
		RehearseEvery: time.Hour,
	}
}

// loadCluster reads the objects that Crossplane would answer requirements from, if the scenario has any.
func loadCluster(t *testing.T, dir string) []*structpb.Struct {
	t.Helper()
	var objects []*structpb.Struct
	data, err := os.ReadFile(filepath.Join(dir, "cluster.yaml"))
	if err == nil {
		err = yaml.UnmarshalStrict(data, &objects)
	}
	if err != nil && !os.IsNotExist(err) {
		t.Fatal(err)
	}
	return objects
}

func loadAWS(t *testing.T, dir string) *fake.AWS {
	t.Helper()
	fixture, err := fake.Load(filepath.Join(dir, "aws.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return fake.New(fixture)
}

func loadRequest(t *testing.T, dir string) *fnv1.RunFunctionRequest {
	t.Helper()
	req := &fnv1.RunFunctionRequest{}
	data, err := os.ReadFile(filepath.Join(dir, "request.yaml"))
	if err == nil {
		data, err = yaml.YAMLToJSONStrict(data)
	}
	if err == nil {
		err = protojson.Unmarshal(data, req)
	}
	if err != nil {
		t.Fatal(err)
	}
	return req
}

func responseYAML(t *testing.T, rsp *fnv1.RunFunctionResponse) []byte {
	t.Helper()
	data, err := protojson.Marshal(rsp)
	if err == nil {
		data, err = yaml.JSONToYAML(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// callsYAML folds repeats, since the number of retries before a timeout is random.
func callsYAML(t *testing.T, calls []fake.Call) []byte {
	t.Helper()
	const manyTimes = 5
	type entry struct {
		fake.Call
		Times string `json:"times,omitempty"`
	}
	listing := func(c fake.Call) string { return fmt.Sprint(c.Account, c.Region, c.Filters) }
	slices.SortStableFunc(calls, func(a, b fake.Call) int { return strings.Compare(listing(a), listing(b)) })
	entries := []entry{}
	for len(calls) > 0 {
		e, n := entry{Call: calls[0]}, 1
		for n < len(calls) && cmp.Equal(calls[n], e.Call) {
			n++
		}
		if n >= manyTimes {
			e.Times = "many"
		} else if n > 1 {
			e.Times = fmt.Sprint(n)
		}
		entries, calls = append(entries, e), calls[n:]
	}
	data, err := yaml.Marshal(entries)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
