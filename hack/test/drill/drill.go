package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"function-aws-importer/hack/internal/local"
)

const (
	logDir       = ".build/drill"
	setupTimeout = 5 * time.Minute
)

// A drill outlives its control planes, as AWS does.
type drill struct {
	options
	*kube

	// version is Crossplane's, such as v2.4.3.
	version string
	// life ends every process.
	life context.Context
	// dir holds the certificates, and plane the current control plane's files.
	dir, plane string
	cloud      *cloud
	witness    *witness
	awsEnv     []string
	stopAWS    func()

	importerAddress, patcherAddress string
	// importerFlags are those that a scenario has added.
	importerFlags []string
	processes     map[string]*local.Process
	provider      *provider
	// hasChart is true while Helm's release takes the place of the drill's own install.
	hasChart bool
	// hasDefaultBreaker is true while a scenario has asked for it.
	hasDefaultBreaker bool
}

func newDrill(ctx context.Context, o options) (*drill, error) {
	d := &drill{
		options:         o,
		life:            ctx,
		cloud:           newCloud(),
		witness:         newWitness(),
		processes:       map[string]*local.Process{},
		importerAddress: local.FreeAddress(),
		patcherAddress:  local.FreeAddress(),
	}
	d.awsEnv, d.stopAWS = local.ServeAWS(d.cloud)
	ctx, cancel := context.WithTimeout(ctx, setupTimeout)
	defer cancel()
	return d, attempt(func() {
		d.version = versionOf(o.crossplane)
		var err error
		d.dir, err = os.MkdirTemp("", "drill")
		check(errors.Join(err, os.RemoveAll(logDir), os.MkdirAll(logDir, 0o755)))
		check(local.WriteCertificates(d.dir))
		d.startImporter()
		d.startFunction("patch-and-transform", d.patcherAddress, nil, "function-patch-and-transform")
		d.startPlane(ctx)
	})
}

func (d *drill) runScenario(s scenario) (seen string, err error) {
	ctx, cancel := context.WithTimeout(d.life, d.timeout)
	defer cancel()
	err = attempt(func() { seen = s.run(ctx, d) })
	return seen, errors.Join(err, d.witness.report(), attempt(d.reset))
}

// reset leaves the next scenario an empty cluster, so that every call to AWS is its own.
func (d *drill) reset() {
	ctx, cancel := context.WithTimeout(d.life, time.Minute)
	defer cancel()
	if d.hasChart {
		d.uninstallChart(ctx)
	}
	for _, k := range d.served(slices.Concat(xrKinds, managedKinds)) {
		await(ctx, func() error { return d.purge(ctx, k) })
	}
	d.cloud.api.SetFaults()
	if len(d.importerFlags) > 0 {
		d.startImporter()
	}
	if d.hasDefaultBreaker {
		d.hasDefaultBreaker = false
		d.startCrossplane()
	}
}

// purge fails until there is nothing left to remove.
func (d *drill) purge(ctx context.Context, k kind) error {
	objects, err := d.list(ctx, k)
	if err != nil || len(objects) == 0 {
		return err
	}
	for _, o := range objects {
		err = errors.Join(err, client.IgnoreNotFound(d.forceDelete(ctx, o)))
	}
	return errors.Join(fmt.Errorf("%d of the kind %s are left", len(objects), k.name), err)
}

// startImporter replaces the running one. The command line's flags come last, so they win.
func (d *drill) startImporter(flags ...string) { d.startImporterWith(nil, flags...) }

func (d *drill) startImporterWith(env []string, flags ...string) {
	d.kill("importer")
	d.importerFlags = flags
	// With rehearsals, each XR would take a minute to turn recoverable. The scenarios that are about them turn them on.
	flags = slices.Concat([]string{"--rehearse-every=0", "--metrics-address="}, flags, strings.Fields(d.functionFlags))
	d.startFunction("importer", d.importerAddress, env, "function-aws-importer", flags...)
}

func (d *drill) startFunction(name, address string, env []string, program string, flags ...string) {
	flags = append(flags, "--address", address, "--tls-certs-dir", d.dir)
	d.start(name, address, env, filepath.Join(d.bin, program), flags...)
}

// start waits for the address, if one is given.
func (d *drill) start(name, address string, env []string, program string, args ...string) {
	p, err := local.Start(d.life, slices.Concat(local.Without(d.awsEnv, "IMPORTER_"), env), program, args...)
	check(err)
	d.processes[name] = p
	if address != "" {
		check(p.AwaitPort(d.life, address))
	}
}

func (d *drill) kill(names ...string) {
	for _, name := range names {
		p := d.processes[name]
		if p == nil {
			continue
		}
		p.Kill()
		delete(d.processes, name)
		log := filepath.Join(logDir, name+".log")
		earlier, _ := os.ReadFile(log)
		_ = os.WriteFile(log, append(earlier, p.Output()...), 0o644) // The logs only help to explain a failure.
	}
}

func (d *drill) close() {
	d.stopPlane()
	d.kill("importer", "patch-and-transform")
	d.stopAWS()
	_ = os.RemoveAll(d.dir)
}
