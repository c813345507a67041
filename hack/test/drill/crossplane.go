package main

import (
	"context"
	"debug/buildinfo"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"function-aws-importer/hack/internal/local"
)

//go:embed manifests/function.yaml
var functionManifests string

// versionOf asks the program itself, so that the drill reports what really ran.
func versionOf(program string) string {
	info, err := buildinfo.ReadFile(program)
	check(err)
	return info.Main.Version
}

func (d *drill) isV1() bool { return strings.HasPrefix(d.version, "v1.") }

// served leaves out the kinds that a cluster with this Crossplane lacks.
func (d *drill) served(kinds []kind) []kind {
	if d.isV1() {
		return slices.DeleteFunc(slices.Clone(kinds), kind.needsV2)
	}
	return kinds
}

func (d *drill) crossplaneEnv() []string {
	return []string{
		"KUBECONFIG=" + d.kubeconfig("crossplane"),
		"CRDS_PATH=" + d.crossplaneCRDs,
		"TLS_CA_SECRET_NAME=ca",
		"TLS_CLIENT_SECRET_NAME=client",
	}
}

func (d *drill) installCrossplane(ctx context.Context) {
	if d.isV1() {
		d.applyCrossplaneCRDs(ctx)
	} else {
		d.initCrossplane(ctx, d.crossplaneEnv())
	}
	d.registerFunction(ctx, functionName, d.importerAddress)
	d.registerFunction(ctx, "function-patch-and-transform", d.patcherAddress)
	d.startCrossplane()
}

// startCrossplane replaces the running one.
func (d *drill) startCrossplane() {
	d.kill("crossplane")
	health := local.FreeAddress()
	args := []string{
		"core", "start", "--enable-webhooks=false", "--tls-client-certs-dir=" + d.dir, "--xpkg-cache-dir=" + d.plane,
		"--metrics-port=" + portOf(local.FreeAddress()), "--health-probe-port=" + portOf(health),
	}
	if !d.isV1() && !d.hasDefaultBreaker {
		// With the default, an XR that has seen 100 events takes note of a scenario's next step only twice a minute.
		args = append(args, "--circuit-breaker-burst=100000")
	}
	d.start("crossplane", health, d.crossplaneEnv(), d.crossplane, args...)
}

// useDefaultBreaker lasts until the scenario ends. Crossplane 1 has no circuit breaker.
func (d *drill) useDefaultBreaker() {
	if !d.isV1() {
		d.hasDefaultBreaker = true
		d.startCrossplane()
	}
}

// initCrossplane retries, since the first run may not find the CRDs that it has just made.
func (d *drill) initCrossplane(ctx context.Context, env []string) {
	await(ctx, func() error {
		d.start("crossplane-init", "", env, d.crossplane, "core", "init", "--enable-webhooks=false")
		defer d.kill("crossplane-init")
		if p := d.processes["crossplane-init"]; !p.Wait().Success() {
			return fmt.Errorf("crossplane core init: %s", p.Output())
		}
		return nil
	})
}

// applyCrossplaneCRDs stands in for Crossplane 1's init, which reads them only from /crds.
func (d *drill) applyCrossplaneCRDs(ctx context.Context) {
	files, err := os.ReadDir(d.crossplaneCRDs)
	check(err)
	for _, file := range files {
		crd, err := os.ReadFile(filepath.Join(d.crossplaneCRDs, file.Name()))
		check(err)
		d.apply(ctx, string(crd))
	}
}

func (d *drill) registerFunction(ctx context.Context, name, address string) {
	capabilities := "capabilities: [composition]"
	if d.isV1() {
		capabilities = ""
	}
	status := mapping(fmt.Sprintf("endpoint: %q", address), capabilities)
	d.apply(ctx, strings.NewReplacer("$NAME", name, "$STATUS", status).Replace(functionManifests))
}
