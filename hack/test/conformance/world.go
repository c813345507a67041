package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"function-aws-importer/hack/internal/local"
	"function-aws-importer/hack/test/conformance/cloud"
	"function-aws-importer/hack/test/conformance/composite"
	"function-aws-importer/hack/test/conformance/data"
	"function-aws-importer/hack/test/conformance/provider"
	"function-aws-importer/hack/test/conformance/terraform"
)

// A world is the running programs, which all subjects share.
type world struct {
	options   options
	data      *data.Data
	installed programs

	aws       *cloud.AWS
	terraform *terraform.Plugin
	function  *local.Function
	fixtures  map[string]func() (terraform.Fields, error)
	holds     tally
}

// startWorld returns a world to close, even with an error.
func startWorld(ctx context.Context, o options, d *data.Data, installed programs) (w *world, err error) {
	w = &world{options: o, data: d, installed: installed, fixtures: map[string]func() (terraform.Fields, error){}}
	for name := range d.Fixtures {
		w.fixtures[name] = sync.OnceValues(func() (terraform.Fields, error) { return w.makeFixture(ctx, name) })
	}
	if w.aws, err = cloud.Start(ctx, installed.moto); err != nil {
		return w, err
	}
	if w.terraform, err = w.startTerraform(ctx); err != nil {
		return w, err
	}
	// A rehearsal would start only in the subjects that happen to take a minute.
	flags := []string{"--debug", "--metrics-address=", "--rehearse-every=0"}
	flags = append(flags, "--regions="+cloud.Region+","+cloud.GlobalHome)
	flags = append(flags, strings.Fields(o.functionFlags)...)
	w.function, err = local.StartFunction(ctx, w.aws.Env(), o.function, flags...)
	return w, err
}

func (w *world) startTerraform(ctx context.Context) (*terraform.Plugin, error) {
	settings := terraform.Settings{Env: w.aws.Env(), Region: cloud.Region, Proxy: w.aws.URL()}
	return terraform.Start(ctx, w.installed.provider, settings)
}

func (w *world) close() {
	if w.function != nil {
		w.function.Close()
		w.keepLog("function.log", w.function.Process)
	}
	if w.terraform != nil {
		w.terraform.Close()
		w.keepLog("terraform.log", w.terraform.Process)
	}
	if w.aws != nil {
		w.aws.Close()
		w.keepLog("moto.log", w.aws.Moto)
	}
}

func (w *world) keepLog(name string, of *local.Process) {
	if err := os.WriteFile(filepath.Join(w.options.dir, name), []byte(of.Output()), 0o600); err != nil {
		fmt.Fprintln(os.Stderr, "conformance:", err)
	}
}

func (w *world) fixture(name string) (terraform.Fields, error) {
	if w.fixtures[name] == nil {
		return nil, fmt.Errorf("fixtures.yaml has no %s", name)
	}
	return w.fixtures[name]()
}

func (w *world) makeFixture(ctx context.Context, name string) (terraform.Fields, error) {
	f := w.data.Fixtures[name]
	arguments, err := composite.Expand(string(f.Arguments), "fixture-"+name, w.fixture)
	if err != nil {
		return nil, err
	}
	state, err := w.createAlone(ctx, f.Type, arguments)
	if err != nil {
		return nil, fmt.Errorf("the fixture %s: %w", name, err)
	}
	return state.Fields(), nil
}

// createAlone makes a resource as Terraform would, with nothing of Crossplane's.
func (w *world) createAlone(ctx context.Context, typeName, arguments string) (terraform.Object, error) {
	t, err := w.terraform.Type(typeName)
	if err != nil {
		return terraform.Object{}, err
	}
	config, err := t.Config(json.RawMessage(arguments))
	if err != nil {
		return terraform.Object{}, err
	}
	return t.Create(ctx, config)
}

// A use is a kind's example under a key.
type use struct{ key, kind string }

// define returns an XR of examples from kinds.yaml, with the step.
func (w *world) define(name string, uses ...use) (composite.Definition, error) {
	d := composite.Definition{Name: name, Fixture: w.fixture, Function: w.function, Scope: "conformance"}
	for _, u := range uses {
		example := w.data.Kinds[u.kind]
		t, err := w.terraform.Type(w.data.Types[u.kind])
		if err != nil {
			return d, fmt.Errorf("%s: %w", u.kind, err)
		}
		kind := provider.Kind{Type: t, Naming: example.Naming}
		kind.IDTemplate = strings.ReplaceAll(kind.IDTemplate, "${name}", name)
		if example.Listing == data.ByStandIn {
			kind.OnRead = func(state terraform.Object) { w.aws.List(state.Text("arn"), state.Tags()) }
		}
		part := composite.Part{Key: u.key, KindName: u.kind, Kind: kind, Arguments: string(example.Arguments)}
		if example.FixedName {
			part.Name = name
		}
		d.Parts = append(d.Parts, part)
	}
	return d, nil
}
