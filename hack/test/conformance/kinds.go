package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"function-aws-importer/function/catalog"
	"function-aws-importer/hack/test/conformance/cloud"
	"function-aws-importer/hack/test/conformance/composite"
	"function-aws-importer/hack/test/conformance/data"
)

// mainKey is the key of the resource that is checked.
const mainKey = "main"

func kindSubjects(d *data.Data) (subjects []subject) {
	for _, name := range slices.Sorted(maps.Keys(d.Kinds)) {
		subjects = append(subjects, subject{"kind/" + name, func(ctx context.Context, w *world, r *row) (string, error) {
			life := &life{world: w, example: d.Kinds[name], catalog: catalog.Named(name)}
			return life.run(ctx, r)
		}})
	}
	return subjects
}

// A life is one example's, from its creation through the loss of its cluster to its deletion.
type life struct {
	*world

	example data.Kind
	catalog *catalog.Kind
	xr      *composite.XR
	// arn is the Terraform provider's, or moto's for the few types that have none.
	arn string
	// rebuilt is the XR after its import, and held says why that needed accept. Both may be nil.
	rebuilt *composite.XR
	held    error
}

func (l *life) uses() []use {
	if l.example.Listing == data.ByRecord {
		return []use{{mainKey, l.catalog.Name}, {"carrier", "internetgateway.ec2"}}
	}
	return []use{{mainKey, l.catalog.Name}}
}

func (l *life) run(ctx context.Context, r *row) (seen string, err error) {
	d, err := l.define(strings.ReplaceAll(l.catalog.Name, ".", "-"), l.uses()...)
	if err != nil {
		return "", err
	}
	l.xr = composite.New(d)

	var passed []string
	step := func(name string, applies bool, check func(context.Context) error) {
		if applies && r.check(name, check(ctx)) {
			passed = append(passed, name)
		}
	}
	step("create", true, l.create)
	if len(passed) == 0 {
		return "", nil // Without a resource there is nothing more to check.
	}
	step("name", true, l.name)
	step("arn", !l.example.NoARNRule || l.catalog.HasARNRule(), l.arnRule)
	step("update", d.Parts[0].Kind.Type.HasTags(), l.update)
	step("import", true, l.rebuild)
	if l.rebuilt != nil {
		step("compare", true, l.compare)
		step("writes", true, l.onlyTags)
		step("secrets", len(l.secretOutputs(l.xr)) > 0 || l.isSaidToLoseSecret(), l.secrets)
		step("defaults", len(l.catalog.Defaults) > 0, l.defaults)
	}
	step("harms", len(l.catalog.Harms)+len(l.example.Harmed) > 0, l.harms)
	step("gone", l.example.Liveness, l.gone)
	return fmt.Sprintf("%-52s listing: %s", strings.Join(passed, " "), l.example.Listing), nil
}

// create lets the provider make the resource and read it, with only the tags of the function's first reconcile.
func (l *life) create(ctx context.Context) error {
	if err := l.xr.Round(ctx); err != nil {
		return err
	}
	// The first of these saves the external name, which leaves the status for the second.
	for range 2 {
		if err := l.xr.Reconcile(ctx); err != nil {
			return err
		}
	}
	if err := wantCreated(l.xr, mainKey, 1); err != nil {
		return err
	}
	if len(l.writes(l.xr, mainKey)) == 0 {
		return errors.New("no write was recorded for its creation, so none would be for its import")
	}
	if !l.xr.Parts[0].Kind.Type.HasTags() {
		return nil
	}
	owner := "xapp.example.org:" + l.xr.Name
	listed, err := l.aws.MotoLists(ctx, cloud.Region, tagOwner, owner)
	if l.arn = l.xr.MRs[mainKey].Status.AtProvider.Text("arn"); l.arn == "" && len(listed) == 1 {
		l.arn = listed[0]
	}
	switch {
	case err != nil:
		return err
	case l.example.Listing == data.ByStandIn && len(listed) > 0:
		return errors.New("moto lists it, so it needs no stand-in")
	case l.catalog.TagsAreNew:
		return nil // The function holds its tags back until the provider has shown its own.
	}
	return wantTag(l.xr, mainKey, tagOwner, owner)
}

// name compares the catalog's strategy with where the external name came from.
func (l *life) name(context.Context) error {
	name := externalName(l.xr, mainKey)
	isMRsName, shouldBe := name == l.xr.MRs[mainKey].Name, l.catalog.Strategy == catalog.FromMetadataName
	switch {
	case name == "":
		return errors.New("the provider saved no external name")
	case isMRsName && !shouldBe:
		return errors.New("its external name is the MR's name, and strategies.yaml says that it isn't")
	case !isMRsName && shouldBe:
		return fmt.Errorf("its external name is %q, and strategies.yaml says that it is the MR's name", name)
	}
	return nil
}

func (l *life) arnRule(ctx context.Context) error {
	name, fromARN := externalName(l.xr, mainKey), l.catalog.NameFromARN(l.arn)
	if l.example.ReadBy == "arn" {
		name = l.arn // The annotation settles on a shorter name, by which the provider can't find it.
	}
	switch {
	case l.example.NoARNRule:
		return errors.New("the catalog has a rule, so take noARNRule out of kinds.yaml")
	case !l.catalog.HasARNRule():
		return errors.New("the catalog has no rule; if that is meant, say noARNRule in kinds.yaml")
	case fromARN == "":
		return fmt.Errorf("the rule doesn't match %q", l.arn)
	case l.catalog.IsCopy(l.arn):
		return fmt.Errorf("%s is taken for a copy", l.arn)
	case fromARN != name && !l.isFoundAs(ctx, fromARN):
		return fmt.Errorf("the rule gives %q for %s, and the provider needs %q", fromARN, l.arn, name)
	}
	return nil
}

// isFoundAs reports whether the provider, with no function, reads the resource by another external name than it saves.
func (l *life) isFoundAs(ctx context.Context, name string) bool {
	part := l.xr.Parts[0]
	part.Annotations = map[string]string{meta.AnnotationKeyExternalName: name}
	part.Policies = xpv2.ManagementPolicies{xpv2.ManagementActionObserve}
	// Under the same name, the arguments alone could lead the provider to it.
	x, err := settle(ctx, composite.Definition{Name: "reader", Parts: []composite.Part{part}, Fixture: l.fixture})
	return err == nil && wantImported(x, mainKey, l.xr.MRs[mainKey].Status.AtProvider.ID()) == nil
}

// update has the function add the external name as a tag. An update that would replace the resource fails.
func (l *life) update(ctx context.Context) error {
	before := len(l.writes(l.xr, mainKey))
	wasTagged := wantTag(l.xr, mainKey, tagExternalName, externalName(l.xr, mainKey)) == nil
	if err := l.xr.Settle(ctx); err != nil {
		return err
	}
	if !wasTagged && len(l.writes(l.xr, mainKey)) == before {
		return errors.New("no write was recorded for its update, so none would be for its import")
	}
	return errors.Join(wantCreated(l.xr, mainKey, 1), wantTag(l.xr, mainKey, tagExternalName, externalName(l.xr, mainKey)))
}

// gone deletes the resource, and keeps it listed as AWS does. The provider and the function must both see that it is gone.
func (l *life) gone(ctx context.Context) error {
	const deleted = "was deleted on AWS"
	if wantRefusalUnderFail(ctx, l.xr.Definition, deleted) == nil {
		return errors.New("the function calls it deleted while it exists")
	}
	t, state := l.xr.Parts[0].Kind.Type, l.xr.Controllers[mainKey].State()
	if err := t.Delete(ctx, state); err != nil {
		return err
	}
	read, err := t.Read(ctx, state)
	if err != nil {
		return err
	}
	if read.Exists() {
		return errors.New("the provider still reads it after its deletion")
	}
	l.aws.List(l.arn, state.Tags())
	if l.example.Rescuable {
		return wantRefusalUnderFail(ctx, l.xr.Definition, deleted+", and can be rescued")
	}
	return wantRefusalUnderFail(ctx, l.xr.Definition, deleted+", and onNotFound is Fail")
}
