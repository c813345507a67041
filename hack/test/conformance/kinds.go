package main

import (
	"context"
	"encoding/json"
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
}

func (l *life) run(ctx context.Context, r *row) (seen string, err error) {
	uses := []use{{mainKey, l.catalog.Name}}
	if l.example.Listing == data.ByRecord {
		uses = append(uses, use{"carrier", "internetgateway.ec2"})
	}
	d, err := l.define(strings.ReplaceAll(l.catalog.Name, ".", "-"), uses...)
	if err != nil {
		return "", err
	}
	l.xr = composite.New(d)
	hasTags := d.Parts[0].Kind.Type.HasTags()

	var passed []string
	for _, step := range []struct {
		name    string
		applies bool
		check   func(context.Context) error
	}{
		{"create", true, l.create},
		{"name", true, l.name},
		{"arn", !l.example.NoARNRule || l.catalog.HasARNRule(), l.arnRule},
		{"update", hasTags, l.update},
		{"import", true, l.rebuild},
		{"bare-import", l.example.ImportNeeds != "", l.rebuildBare},
		{"gone", l.example.Liveness, l.gone},
	} {
		if step.applies && r.check(step.name, step.check(ctx)) {
			passed = append(passed, step.name)
		}
		if len(passed) == 0 {
			break // Without a resource there is nothing more to check.
		}
	}
	return fmt.Sprintf("%-36s listing: %s", strings.Join(passed, " "), l.example.Listing), nil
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
	if !l.xr.Parts[0].Kind.Type.HasTags() {
		return nil
	}
	owner := "xapp.example.org:" + l.xr.Name
	listed, err := l.aws.MotoLists(ctx, cloud.Region, tagOwner, owner)
	if l.arn = l.xr.MRs[mainKey].Status.AtProvider.ARN; l.arn == "" && len(listed) == 1 {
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
	return err == nil && wantImported(x, mainKey, l.xr.MRs[mainKey].Status.AtProvider.ID) == nil
}

// update has the function add the external name as a tag. The forwarder fails an update that would replace.
func (l *life) update(ctx context.Context) error {
	if err := l.xr.Settle(ctx); err != nil {
		return err
	}
	return errors.Join(wantCreated(l.xr, mainKey, 1), wantTag(l.xr, mainKey, tagExternalName, externalName(l.xr, mainKey)))
}

func (l *life) rebuild(ctx context.Context) error {
	if err := l.xr.Settle(ctx); err != nil {
		return err
	}
	rebuilt, err := wantRebuild(ctx, l.xr)
	if err != nil {
		return err
	}
	if said := saying(rebuilt, "not checked"); l.example.Liveness && said != "" {
		return errors.New(said)
	}
	return nil
}

// rebuildBare is the rebuild of another XR, whose spec lacks the argument that an import needs.
func (l *life) rebuildBare(ctx context.Context) error {
	var arguments map[string]json.RawMessage
	if err := json.Unmarshal(l.example.Arguments, &arguments); err != nil {
		return err
	}
	delete(arguments, l.example.ImportNeeds)
	bare, err := json.Marshal(arguments)
	if err != nil {
		return err
	}
	d := l.xr.Definition
	d.Name, d.Parts = d.Name+"-bare", slices.Clone(d.Parts)
	d.Parts[0].Arguments = string(bare)
	lost, err := settle(ctx, d)
	if err == nil {
		_, err = wantRebuild(ctx, lost)
	}
	return err
}

// gone deletes the resource, and keeps it listed as AWS does. The provider and the function must both see that it is gone.
func (l *life) gone(ctx context.Context) error {
	const deleted = "was deleted on AWS"
	if wantRefusal(ctx, l.xr.Definition, deleted) == nil {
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
		return wantRefusal(ctx, l.xr.Definition, deleted+", and can be rescued")
	}
	return wantRefusal(ctx, l.xr.Definition, deleted+", and onNotFound is Fail")
}
