// Package e2e tests the built program as its users run it.
package e2e

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	fnv1beta1 "github.com/crossplane/function-sdk-go/proto/v1beta1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	healthv1 "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/hack/internal/local"
)

const root = "../../.."

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "importer")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "function-aws-importer")
	if output, err := exec.Command("go", "build", "-ldflags", "-X main.version=v1.2.3", "-o", binary, root).
		CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, output))
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serveAWS(t *testing.T, dir string, latency time.Duration) (*fake.AWS, []string) {
	t.Helper()
	fixture := must(fake.Load(filepath.Join(root, dir, "aws.yaml")))
	fixture.Latency.Duration = latency
	aws := fake.New(fixture)
	env, stop := local.ServeAWS(aws)
	t.Cleanup(stop)
	// No command may find the developer's cluster.
	return aws, append(local.Without(local.Without(env, "IMPORTER_"), "KUBE"), "KUBECONFIG="+filepath.Join(t.TempDir(), "absent"))
}

func request(dir string) *fnv1.RunFunctionRequest {
	req := &fnv1.RunFunctionRequest{}
	return must(req, protojson.Unmarshal(must(yaml.YAMLToJSON(must(os.ReadFile(filepath.Join(root, dir, "request.yaml"))))), req))
}

func wantImported(t *testing.T, rsp *fnv1.RunFunctionResponse, err error) {
	t.Helper()
	if results := rsp.GetResults(); err != nil || len(results) != 1 || results[0].GetReason() != "Imported" {
		t.Errorf("got %v, %v; want an import", results, err)
	}
}

func TestServesOverMTLSWithHealthAndMetrics(t *testing.T) {
	const scenario = "testdata/owners/scope-not-set"
	_, env := serveAWS(t, scenario, 0)
	certs, address, metrics := t.TempDir(), local.FreeAddress(), local.FreeAddress()
	must(0, local.WriteCertificates(certs))
	p := must(
		local.Start(
			t.Context(),
			// A response that awaits the cluster's answers is not counted.
			append(env, "IMPORTER_SCOPE=prod", "IMPORTER_CHECKS=liveness"),
			binary,
			"--tls-server-certs-dir",
			certs,
			"--address",
			address,
			"--metrics-address",
			metrics,
		),
	)
	defer p.Kill()
	must(0, p.AwaitPort(t.Context(), address))

	config := &tls.Config{RootCAs: x509.NewCertPool()}
	config.RootCAs.AppendCertsFromPEM(must(os.ReadFile(filepath.Join(certs, "ca.crt"))))
	dial := func() *grpc.ClientConn {
		conn := must(grpc.NewClient(address, grpc.WithTransportCredentials(credentials.NewTLS(config))))
		t.Cleanup(func() { _ = conn.Close() })
		return conn
	}
	if _, err := fnv1.NewFunctionRunnerServiceClient(dial()).RunFunction(t.Context(), request(scenario)); err == nil {
		t.Error("a caller with no certificate was served")
	}
	config.Certificates = []tls.Certificate{
		must(tls.LoadX509KeyPair(filepath.Join(certs, "tls.crt"), filepath.Join(certs, "tls.key"))),
	}
	rsp, err := fnv1.NewFunctionRunnerServiceClient(dial()).RunFunction(t.Context(), request(scenario))
	wantImported(t, rsp, err)

	health := must(healthv1.NewHealthClient(dial()).Check(t.Context(), &healthv1.HealthCheckRequest{}))
	if health.GetStatus() != healthv1.HealthCheckResponse_SERVING {
		t.Errorf("the health is %v", health.GetStatus())
	}
	for path, want := range map[string]string{"/metrics": `aws_importer_decisions_total{outcome="imported"} 2`, "/healthz": "ok"} {
		page, err := http.Get("http://" + metrics + path)
		if err != nil {
			t.Fatal(err)
		}
		if body := must(io.ReadAll(page.Body)); page.Body.Close() != nil || !strings.Contains(string(body), want) {
			t.Errorf("%s lacks %s", path, want)
		}
	}
}

func TestSIGTERMLetsARunningCallFinish(t *testing.T) {
	const scenario = "testdata/checks/account-chain"
	aws, env := serveAWS(t, scenario, 500*time.Millisecond)
	f := must(local.StartFunction(t.Context(), env, binary, "-d", "--metrics-address="))
	defer f.Close()
	exit := make(chan int)
	go func() {
		for len(aws.Calls()) == 0 && t.Context().Err() == nil {
			time.Sleep(time.Millisecond)
		}
		exit <- f.Stop(syscall.SIGTERM).ExitCode()
	}()
	rsp, err := f.RunFunction(t.Context(), request(scenario))
	wantImported(t, rsp, err)
	if code := <-exit; code != 0 {
		t.Errorf("exit code %d", code)
	}
	if log := f.Output(); !strings.Contains(log, `"xr-name":"shop"`) || strings.Contains(log, "dummy") ||
		strings.Contains(log, "ticket") {
		t.Errorf("the log must name the XR and no secret:\n%s", log)
	}
	for line := range strings.Lines(f.Output()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("a line of the debug log is not JSON: %s", line)
		}
	}
}

func TestASettledXRLogsNothingAndAHugeOneIsRefused(t *testing.T) {
	const scenario = "testdata/finding/known-settled"
	_, env := serveAWS(t, scenario, 0)
	f := must(local.StartFunction(t.Context(), env, binary, "--metrics-address=", "--max-recv-message-size=1"))
	req := request(scenario)
	must(f.RunFunction(t.Context(), req))

	req.Meta = &fnv1.RequestMeta{Tag: strings.Repeat("x", 1<<20)}
	if _, err := f.RunFunction(t.Context(), req); status.Code(err) != codes.ResourceExhausted {
		t.Errorf("got %v, want the request refused for its size", err)
	}
	f.Close()
	if log := f.Output(); strings.Count(log, "\n") != 1 {
		t.Errorf("want only the first line in the log:\n%s", log)
	}
}

func TestAnXRTooLargeForTheMemoryLimitGetsAResult(t *testing.T) {
	const scenario = "testdata/checks/account-chain"
	_, env := serveAWS(t, scenario, 0)
	f := must(local.StartFunction(t.Context(), append(env, "GOMEMLIMIT=64MiB"), binary, "--metrics-address="))
	defer f.Close()
	req := request(scenario)
	req.Meta = &fnv1.RequestMeta{Tag: "ours"}
	req.Context = must(structpb.NewStruct(map[string]any{"padding": make([]any, 1<<20)}))
	rsp := must(f.RunFunction(t.Context(), req))
	if results := rsp.GetResults(); len(results) != 1 || results[0].GetSeverity() != fnv1.Severity_SEVERITY_FATAL ||
		!strings.Contains(results[0].GetMessage(), "GOMEMLIMIT") || rsp.GetMeta().GetTag() != "ours" {
		t.Errorf("got %v", rsp)
	}
	// Each of these takes most of the memory, so each must give it back.
	req.Context = must(structpb.NewStruct(map[string]any{"padding": strings.Repeat("x", 13<<20)}))
	for range 2 {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		rsp, err := f.RunFunction(ctx, req, grpc.MaxCallRecvMsgSize(16<<20))
		cancel()
		wantImported(t, rsp, err)
	}

	p := must(
		local.Start(
			t.Context(),
			append(env, "GOMEMLIMIT=700"),
			binary,
			"--insecure",
			"--address",
			local.FreeAddress(),
			"--metrics-address=",
		),
	)
	if code := p.Wait().ExitCode(); code != 2 || !strings.Contains(p.Output(), "give it with a unit") {
		t.Errorf("with no unit: got exit code %d and:\n%s", code, p.Output())
	}
}

func TestServesV1beta1Too(t *testing.T) {
	const scenario = "testdata/checks/account-chain"
	_, env := serveAWS(t, scenario, 0)
	f := must(local.StartFunction(t.Context(), env, binary, "--metrics-address="))
	defer f.Close()
	conn, req := must(local.Dial(f.Address)), &fnv1beta1.RunFunctionRequest{}
	defer func() { _ = conn.Close() }()
	must(0, protojson.Unmarshal(must(protojson.Marshal(request(scenario))), req))
	rsp := must(fnv1beta1.NewFunctionRunnerServiceClient(conn).RunFunction(t.Context(), req))
	if results := rsp.GetResults(); len(results) != 1 || results[0].GetReason() != "Imported" {
		t.Errorf("got %v, want an import", results)
	}
}

func TestAForecastNeedsNoAWSConfiguration(t *testing.T) {
	aws, env := serveAWS(t, "testdata/audit/rendered", 0)
	// There are no credentials and no region. The endpoint is there to catch a call, and the profile would stop the SDK.
	env = slices.DeleteFunc(env, func(entry string) bool { return !strings.HasPrefix(entry, "AWS_ENDPOINT_URL") })
	env = append(env, "AWS_EC2_METADATA_DISABLED=true", "AWS_PROFILE=absent", "HOME="+t.TempDir())
	for scenario, want := range map[string]int{"secrets": 0, "rendered": 1} {
		managed := filepath.Join(root, "testdata/audit", scenario, "managed.yaml")
		p := must(local.Start(t.Context(), env, binary, "audit", "--forecast", "--scope", "prod-eu", managed))
		if code := p.Wait().ExitCode(); code != want || !strings.Contains(p.Output(), "With the step installed") {
			t.Errorf("%s: got exit code %d, want %d and a forecast in:\n%s", scenario, code, want, p.Output())
		}
	}
	if calls := len(aws.Calls()) + len(aws.ServiceCalls()); calls > 0 {
		t.Errorf("AWS got %d calls", calls)
	}
}

func TestExitCodes(t *testing.T) {
	const safe = "testdata/audit/safe"
	_, env := serveAWS(t, safe, 0)
	managed := filepath.Join(root, safe, "managed.yaml")
	partial := filepath.Join(root, "testdata/audit/partial/managed.yaml")
	example := filepath.Join(root, "example/audit/managed.yaml")
	released := filepath.Join(root, "testdata/audit/released-reports/v1.json")
	for _, tc := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"--version"}, 0, "v1.2.3"},
		{[]string{"audit", managed, "--scope", "prod-eu"}, 0, "3 of 3 safe"},
		{[]string{"--scope", "staging", "audit", "-o", "json", managed}, 1, `"atRisk": 2`},
		{[]string{"audit", partial}, 1, "its MRs are not in the input"},
		{[]string{"audit", partial, "--fail-on", "at-risk"}, 0, "its MRs are not in the input"},
		{[]string{"audit", managed, "--scope", "staging", "--fail-on", "at-risk"}, 1, "2 at risk"},
		{[]string{"audit", managed}, 1, "Run it again with --scope prod-eu"},
		{[]string{"audit", example, "--against", released}, 0, "The restore is done"},
		{[]string{"audit", managed, "--against", released}, 1, "The restore is not done"},
		{[]string{"audit", managed, "--against", managed}, 2, "not a whole report"},
		{[]string{"audit", managed, "--scope", "prod-eu", "--against", ""}, 2, "--against"},
		{[]string{"audit", managed, "--against", released, "--forecast"}, 2, "can't be used together"},
		{[]string{"list", "--scope", "prod-eu", "--region", "ap-south-1"}, 0, "vpc-9"},
		{[]string{"list", "--region", "ap-south-1"}, 0, "These scopes exist"},
		{[]string{"audit"}, 2, "there is no cluster to read"},
		{[]string{"audit", "--wait"}, 2, "give --against"},
		{[]string{"audit", managed, "--context", "prod"}, 2, "leave out either them or the files"},
		{[]string{"fill"}, 2, "there is nothing to fill"},
		{[]string{"fill", root + "/testdata/fill/found/manifests.yaml"}, 0, "matches nothing"},
		{[]string{"fill", root + "/testdata/fill/doubts/manifests.yaml"}, 1, "No manifest was printed"},
		{[]string{"audit", "--no-such-flag"}, 2, "--no-such-flag"},
		{[]string{"--on-not-found", "Skip"}, 2, "--on-not-found: is \"Skip\", use Create or Fail"},
		{[]string{"--rate", "0"}, 2, "--rate"},
		{nil, 2, "set --tls-certs-dir, or --insecure"},
	} {
		p := must(local.Start(t.Context(), local.Without(env, "TLS_"), binary, tc.args...))
		if code := p.Wait().ExitCode(); code != tc.code || !strings.Contains(p.Output(), tc.want) {
			t.Errorf("%v: got exit code %d, want %d and %q in:\n%s", tc.args, code, tc.code, tc.want, p.Output())
		}
	}
}
