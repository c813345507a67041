package main

import (
	"archive/tar"
	"bytes"
	"crypto/x509"
	"debug/elf"
	"encoding/pem"
	"errors"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/encoding/protojson"
	"sigs.k8s.io/yaml"
)

const root = "../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func runMake(t *testing.T, args ...string) (string, error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "make", append([]string{"-C", root, "VERSION=v1.2.3"}, args...)...)
	// The registry needs no login.
	cmd.Env = append(os.Environ(), "DOCKER_CONFIG="+t.TempDir())
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func TestPushNeedsARegistry(t *testing.T) {
	output, err := runMake(t, "build-and-push-dev", "FUNCTION_REGISTRY=")
	if err == nil || !strings.Contains(output, "Set FUNCTION_REGISTRY") {
		t.Errorf("got %v: %s", err, output)
	}
}

func TestThePushedPackageImports(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host := server.Listener.Addr().String()
	push := func() v1.ImageIndex {
		must(0, os.RemoveAll(filepath.Join(root, ".build", "xpkg")))
		if output, err := runMake(t, "build-and-push-dev", "FUNCTION_REGISTRY="+host); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return must(remote.Index(must(name.ParseReference(host + "/function-aws-importer:dev"))))
	}
	first, index := must(push().Digest()), push()
	if second := must(index.Digest()); first != second {
		t.Errorf("two builds differ: %s and %s", first, second)
	}

	machines := map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64}
	for _, m := range must(index.IndexManifest()).Manifests {
		image := must(index.Image(m.Digest))
		files := filesOf(image)
		checkContents(t, image, files, machines[m.Platform.Architecture])
		delete(machines, m.Platform.Architecture)
		if m.Platform.OS == runtime.GOOS && m.Platform.Architecture == runtime.GOARCH {
			checkImport(t, files[program])
		}
	}
	if len(machines) > 0 {
		t.Errorf("the index lacks %v", machines)
	}
}

func TestTheChartIsPushedWithTheReleasesVersion(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host := server.Listener.Addr().String()
	if output, err := runMake(t, "push-chart", "FUNCTION_REGISTRY="+host, "HELMFLAGS=--plain-http"); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	chart := must(remote.Image(must(name.ParseReference(host + "/charts/function-aws-importer:1.2.3"))))
	if config := must(chart.RawConfigFile()); !bytes.Contains(config, []byte(`"appVersion":"v1.2.3"`)) {
		t.Errorf("got the chart %s", config)
	}
}

func filesOf(image v1.Image) map[string][]byte {
	files := map[string][]byte{}
	for archive := tar.NewReader(mutate.Extract(image)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		files[must(header, err).Name] = must(io.ReadAll(archive))
	}
}

func checkContents(t *testing.T, image v1.Image, files map[string][]byte, machine elf.Machine) {
	t.Helper()
	if config := must(
		image.ConfigFile(),
	).Config; config.User != user ||
		!slices.Equal(config.Entrypoint, []string{"/" + program}) {
		t.Errorf("got the user %q and the entrypoint %q", config.User, config.Entrypoint)
	}
	for _, want := range []string{"kind: Function", "meta.crossplane.io/license: Apache-2.0", "name: inputs.aws-importer.fn.wellhub.cloud", "tagFilters:"} {
		if !bytes.Contains(files["package.yaml"], []byte(want)) {
			t.Errorf("package.yaml lacks %q", want)
		}
	}
	if bytes.Contains(files["package.yaml"], []byte("operatorGroups")) {
		t.Error("package.yaml has a part of the chart")
	}
	if !bytes.Contains(files["LICENSE"], []byte("Apache License")) ||
		!bytes.Contains(files["THIRD-PARTY-NOTICES"], []byte("==== github.com/aws/aws-sdk-go-v2: NOTICE.txt")) {
		t.Error("the image lacks its licence, or the notices of the code in its binary")
	}
	binary := must(elf.NewFile(bytes.NewReader(files[program])))
	if binary.Machine != machine || binary.Section(".interp") != nil {
		t.Errorf("want a static binary for %s, got one for %s", machine, binary.Machine)
	}
	for root, rest := pem.Decode(files[rootsFile]); root != nil; root, rest = pem.Decode(rest) {
		if must(x509.ParseCertificate(root.Bytes)).Subject.CommonName == "Amazon Root CA 1" {
			return
		}
	}
	t.Error("the image lacks Amazon's CA root")
}

func checkImport(t *testing.T, content []byte) {
	t.Helper()
	dir, scenario := t.TempDir(), filepath.Join(root, "testdata", "finding", "name-imported")
	binary, socket := filepath.Join(dir, program), filepath.Join(dir, "socket")
	must(0, os.WriteFile(binary, content, 0o700))
	if version := must(exec.Command(binary, "--version").Output()); string(version) != "v1.2.3\n" {
		t.Errorf("got the version %q", version)
	}
	serve := exec.Command(filepath.Join(root, ".build", "bin", "fakeaws"), filepath.Join(scenario, "aws.yaml"),
		binary, "--insecure", "--network=unix", "--address", socket, "--metrics-address=")
	must(0, serve.Start())
	defer func() { _, _ = serve.Process.Signal(syscall.SIGTERM), serve.Wait() }()

	conn := must(grpc.NewClient("unix:"+socket, grpc.WithTransportCredentials(insecure.NewCredentials())))
	defer func() { _ = conn.Close() }()
	req := &fnv1.RunFunctionRequest{}
	must(0, protojson.Unmarshal(must(yaml.YAMLToJSON(must(os.ReadFile(filepath.Join(scenario, "request.yaml"))))), req))
	rsp := must(fnv1.NewFunctionRunnerServiceClient(conn).RunFunction(t.Context(), req, grpc.WaitForReady(true)))
	if results := rsp.GetResults(); len(results) != 1 ||
		!strings.Contains(results[0].GetMessage(), `Imported 1 resource: "sg" as "sg-1"`) {
		t.Errorf("got %v", results)
	}
}
