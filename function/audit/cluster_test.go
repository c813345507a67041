package audit

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"function-aws-importer/function/cluster"
	"function-aws-importer/function/cluster/apiserver"
	"function-aws-importer/function/command"
	"function-aws-importer/function/manifests"
	"function-aws-importer/function/state/object"
)

// installed is the function with these lines in its container.
func installed(container string) string {
	return `
---
{apiVersion: pkg.crossplane.io/v1, kind: Function, metadata: {name: importer},
  spec: {package: example.org/function-aws-importer:v1, runtimeConfigRef: {name: ours}}}
---
{apiVersion: pkg.crossplane.io/v1beta1, kind: DeploymentRuntimeConfig, metadata: {name: ours},
  spec: {deploymentTemplate: {spec: {template: {spec: {containers: [{name: package-runtime, ` + container + `}]}}}}}}
`
}

var installedAsProd = installed(`env: [{name: IMPORTER_SCOPE, value: prod-eu}]`)

// A controlPlane is an API server, and a terminal in which nothing is set.
type controlPlane struct {
	*terminal
	server *apiserver.Server
	flags  cluster.Flags
}

func newControlPlane(t *testing.T, dir, objects string) *controlPlane {
	t.Helper()
	server, kubeconfig, stop, err := apiserver.Start(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	c := &controlPlane{newTerminal(t, dir), server, cluster.Flags{Kubeconfig: kubeconfig}}
	c.Given.Scope = ""
	c.set(t, objects)
	return c
}

func (c *controlPlane) set(t *testing.T, objects string) {
	t.Helper()
	var all [][]byte
	err := manifests.Read(strings.NewReader(objects), func(o object.Object) error {
		text, err := o.Value().MarshalJSON()
		all = append(all, text)
		return err
	})
	if err := errors.Join(err, c.server.Set(all...)); err != nil {
		t.Fatal(err)
	}
}

func (c *controlPlane) audit(t *testing.T, flags Flags) (string, error) {
	t.Helper()
	flags.Cluster = c.flags
	return c.terminal.audit(t, flags)
}

// shopsComposition has the step.
const shopsComposition = `
---
{apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: app},
  spec: {pipeline: [{step: import, functionRef: {name: importer}}]}}
`

func TestTheClusterGivesWhatItsDumpGivesWithNothingTyped(t *testing.T) {
	for _, name := range []string{"secrets", "restore", "refused-xr"} {
		dir := filepath.Join(testdata, name)
		dump := readFile(t, filepath.Join(dir, "managed.yaml"))
		want, wantErr := runAudit(t, dir, Flags{All: true}, dump)
		c := newControlPlane(t, dir, dump+installedAsProd+shopsComposition)
		if got, err := c.audit(t, Flags{All: true}); got != want || !errors.Is(err, wantErr) {
			t.Errorf("%s: got %v and:\n%s\nwant:\n%s", name, err, got, want)
		}
		if methods := c.server.Methods(); !slices.Equal(methods, []string{http.MethodGet}) {
			t.Errorf("the audit must only read, and sent %v", methods)
		}
	}
}

func TestNothingIsAssumedOfACluster(t *testing.T) {
	dir := filepath.Join(testdata, "secrets")
	dump := readFile(t, filepath.Join(dir, "managed.yaml"))
	for lacking, objects := range map[string]string{
		"its XR,":              dump + installedAsProd + shopsComposition,
		"its XR's Composition": dump + installedAsProd,
		"this function":        dump + strings.Replace(shopsComposition, "name: importer", "name: aws-importer", 1),
	} {
		c := newControlPlane(t, dir, objects)
		if c.Given.Scope = "prod-eu"; lacking == "its XR," {
			c.server.Fail("example.org/v1", http.StatusServiceUnavailable)
		}
		out, err := c.audit(t, Flags{})
		if wantTexts(t, out, "doesn't show "+lacking); !errors.Is(err, command.ErrAtRisk) {
			t.Errorf("%s: got %v", lacking, err)
		}
	}
}

func TestNoErrorQuotesAKubeconfig(t *testing.T) {
	const config = `{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {%s}}]}`
	for _, cluster := range []string{
		`server: "u:S3CRET@127.0.0.1:1"`, `server: "http://u:S3CRET@127.0.0.1:1"`, `server: "http://u:S3CRET%@127.0.0.1:1"`,
		`server: "http://127.0.0.1:1", proxy-url: "ftp://u:S3CRET@127.0.0.1:1"`, `server: {{ S3CRET }}`,
	} {
		c := newControlPlane(t, example, installedAsProd)
		c.flags.Kubeconfig = writeFile(t, "---\n"+fmt.Sprintf(config, cluster))
		if _, err := c.audit(t, Flags{}); err == nil || strings.Contains(err.Error(), "S3CRET") {
			t.Errorf("%s: got %v", cluster, err)
		}
	}
}

func TestEveryPageIsRead(t *testing.T) {
	var objects string
	for i := range 600 {
		objects += fmt.Sprintf(bareMR, i, "VPC", i)
	}
	out, _ := newControlPlane(t, example, objects).audit(t, Flags{})
	wantTexts(t, out, " of 600 safe")
}

func TestFlagsWinOverTheInstalledFunction(t *testing.T) {
	dir := filepath.Join(testdata, "secrets")
	container := `args: [--debug, --on-missing-tag, UseARN, --regions=us-east-2],
    env: [{name: IMPORTER_SCOPE, value: staging}, {name: IMPORTER_ON_IMPORT, value: Manage}, {name: AWS_REGION, value: eu-west-1}]`
	c := newControlPlane(t, dir, readFile(t, filepath.Join(dir, "managed.yaml"))+installed(container)+shopsComposition)
	c.Given.Scope, c.Region = "prod-eu", "ap-south-1"
	out, err := c.audit(t, Flags{Output: "json"})
	if err != nil {
		t.Error(err)
	}
	wantTexts(
		t,
		out,
		`"scope": "prod-eu"`,
		`"onMissingTag": "UseARN"`,
		`"onImport": "Manage"`,
		`"us-east-2"`,
		`"region": "eu-west-1"`,
	)
}

func TestAForecastBeforeTheInstallAssumesAScope(t *testing.T) {
	out, _ := newControlPlane(
		t,
		example,
		readFile(t, filepath.Join(testdata, "forecast/managed.yaml")),
	).audit(t, Flags{Forecast: true})
	want, _ := runAudit(t, example, Flags{Forecast: true}, readFile(t, filepath.Join(testdata, "forecast/managed.yaml")))
	_, counts, _ := strings.Cut(want, "With the step installed")
	wantTexts(t, out, "assumes that you will give it a scope", strings.SplitAfter(counts, "unchecked")[0])
}

func TestAClusterThatCannotBeReadWholeGivesNoReport(t *testing.T) {
	objects := readFile(t, filepath.Join(testdata, "safe/managed.yaml")) + `
---
{apiVersion: aws.m.upbound.io/v1beta1, kind: ClusterProviderConfig, metadata: {name: default}}
---
{apiVersion: aws.m.upbound.io/v1beta1, kind: ProviderConfig, metadata: {name: default, namespace: a}}
`
	for want, spoil := range map[string]func(*controlPlane){
		"may not list instances.rds.aws.upbound.io":            func(c *controlPlane) { c.server.Fail("/instances", http.StatusForbidden) },
		"may not list clusterproviderconfigs.aws.m.upbound.io": func(c *controlPlane) { c.server.Fail("/clusterproviderconfigs", http.StatusForbidden) },
		"may not list providerconfigs.aws.m.upbound.io":        func(c *controlPlane) { c.server.Fail("/providerconfigs", http.StatusForbidden) },
		"failed to list instances":                             func(c *controlPlane) { c.server.Fail("/instances", http.StatusNotFound) },
		"failed to list its kinds":                             func(c *controlPlane) { c.server.Fail("iam.aws.upbound.io/v1beta1", http.StatusServiceUnavailable) },
		"doesn't accept your credentials":                      func(c *controlPlane) { c.server.Fail("", http.StatusUnauthorized) },
		"no managed resource":                                  func(c *controlPlane) { c.set(t, installedAsProd) },
		"give --scope": func(c *controlPlane) {
			c.set(t, objects+installed(`env: [{name: IMPORTER_SCOPE, valueFrom: {configMapKeyRef: {name: a, key: b}}}]`))
		},
		`context "absent" does not exist`: func(c *controlPlane) { c.flags.Context = "absent" },
		"cannot use the kubeconfig":       func(c *controlPlane) { c.flags.Kubeconfig = writeFile(t, "clusters: [") },
		"there is no cluster to read":     func(c *controlPlane) { c.flags.Kubeconfig = os.DevNull },
		"cannot reach the cluster": func(c *controlPlane) {
			_, kubeconfig, stop, _ := apiserver.Start(t.TempDir())
			stop()
			c.flags.Kubeconfig = kubeconfig
		},
	} {
		t.Setenv("KUBERNETES_SERVICE_HOST", "") // The tests may run in a pod.
		c := newControlPlane(t, example, objects+installedAsProd)
		spoil(c)
		if out, err := c.audit(t, Flags{}); err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("got %v and %d bytes of report, want an error with %q", err, len(out), want)
		}
	}
}
