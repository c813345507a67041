package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	healthv1 "google.golang.org/grpc/health/grpc_health_v1"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/hack/internal/local"
)

const functionTemplate = `
---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: %q
  annotations:
    render.crossplane.io/runtime: Development
    render.crossplane.io/runtime-development-target: %q
spec:
  package: example.org/runs-locally:v0
`

// An engine is Crossplane's renderer with the functions that it calls.
type engine struct {
	bin string
	// running is the address of the user's own function; empty if there is none.
	running string
	// addresses has each of the templaters that has been started.
	addresses map[string]string
}

// templaters are the functions besides ours that a Composition may call unaided, by a part of their names.
var templaters = []string{"patch-and-transform", "go-templating"}

func (e *engine) start(ctx context.Context) (stop func(), err error) {
	if err := os.MkdirAll(outputDir, 0o755); err != nil {
		return nil, err
	}
	if isServing(ctx, e.running) {
		fmt.Printf("Using the function that 'make run' serves at %s. ", e.running)
		fmt.Println("It looks in its own AWS, so an example passes only with that example's FIXTURE.")
	} else {
		e.running = ""
	}
	// The templaters have no flag to keep their metrics off every interface, but give up if that port is taken.
	blocker, _ := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:8080")
	var started []*local.Function
	stop = func() {
		for _, f := range started {
			f.Close()
		}
		if blocker != nil {
			_ = blocker.Close()
		}
	}
	e.addresses = map[string]string{}
	for _, name := range templaters {
		f, err := local.StartFunction(ctx, os.Environ(), filepath.Join(e.bin, "function-"+name))
		if err != nil {
			stop()
			return nil, err
		}
		started, e.addresses[name] = append(started, f), f.Address
	}
	return stop, nil
}

func isServing(ctx context.Context, address string) bool {
	conn, err := local.Dial(address)
	if err != nil {
		return false
	}
	defer func() { _ = conn.Close() }()
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	request := &healthv1.HealthCheckRequest{Service: fnv1.FunctionRunnerService_ServiceDesc.ServiceName}
	_, err = healthv1.NewHealthClient(conn).Check(ctx, request)
	return err == nil
}

func (e *engine) render(ctx context.Context, files inputs) ([]byte, error) {
	if e.running != "" {
		return e.callCrossplane(ctx, files, e.running)
	}
	var fixture fake.Fixture
	if files.fixture != "" {
		var err error
		if fixture, err = fake.Load(files.fixture); err != nil {
			return nil, err
		}
	}
	env, stop := local.ServeAWS(fake.New(fixture))
	defer stop()
	if files.expected != "" {
		env = local.Without(env, "IMPORTER_")
	}
	program := filepath.Join(e.bin, "function-aws-importer")
	importer, err := local.StartFunction(ctx, env, program, "--metrics-address=", "--timeout=30s")
	if err != nil {
		return nil, err
	}
	defer importer.Close()
	return e.callCrossplane(ctx, files, importer.Address)
}

func (e *engine) callCrossplane(ctx context.Context, files inputs, importer string) ([]byte, error) {
	functions, err := e.writeFunctions(files, importer)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(functions) }()
	args := []string{"composition", "render", files.xr, files.composition, functions, "--include-function-results"}
	args = append(args, "--crossplane-binary", filepath.Join(e.bin, "crossplane-core"))
	optional := map[string]string{
		"--observed-resources":   files.observed,
		"--required-resources":   files.required,
		"--function-credentials": files.credentials,
		"--xrd":                  files.xrd,
	}
	for flag, file := range optional {
		if file != "" {
			args = append(args, flag, file)
		}
	}
	output, err := exec.CommandContext(ctx, filepath.Join(e.bin, "crossplane"), args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, errors.New(string(bytes.TrimSpace(exit.Stderr)))
	}
	return output, err
}

// writeFunctions points the Composition's functions, whatever it calls them, at the local ones.
func (e *engine) writeFunctions(files inputs, importer string) (path string, err error) {
	var composition struct {
		Spec struct {
			Pipeline []struct {
				FunctionRef struct{ Name string }
			}
		}
	}
	data, err := os.ReadFile(files.composition)
	if err == nil {
		err = yaml.Unmarshal(data, &composition)
	}
	if err != nil {
		return "", fmt.Errorf("cannot read the Composition: %w", err)
	}
	var functions []byte
	if files.functions != "" {
		if functions, err = os.ReadFile(files.functions); err != nil {
			return "", err
		}
	}
	addresses := map[string]string{}
	for _, step := range composition.Spec.Pipeline {
		name := step.FunctionRef.Name
		templater := slices.IndexFunc(templaters, func(part string) bool { return strings.Contains(name, part) })
		switch {
		case strings.Contains(name, "aws-importer"):
			addresses[name] = importer
		case templater >= 0:
			addresses[name] = e.addresses[templaters[templater]]
		case files.functions == "":
			return "", fmt.Errorf("the Composition also calls %q: set FUNCTIONS to a file that defines that Function", name)
		}
	}
	for name, address := range addresses {
		functions = fmt.Appendf(functions, functionTemplate, name, address)
	}
	path = filepath.Join(outputDir, fmt.Sprintf("functions-%d.yaml", os.Getpid()))
	return path, os.WriteFile(path, bytes.TrimSpace(functions), 0o644)
}
