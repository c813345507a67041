package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/hack/test/conformance/composite"
	"function-aws-importer/hack/test/conformance/data"
	"function-aws-importer/hack/test/conformance/terraform"
)

// These checks are about what an import does to an example.

// rebuild loses the cluster. It accepts a hold, so that the next checks can tell what the hold has prevented.
func (l *life) rebuild(ctx context.Context) error {
	if err := l.xr.Settle(ctx); err != nil {
		return err
	}
	if err := wantRecoverable(l.xr); err != nil {
		return err
	}
	rebuilt, err := settle(ctx, l.xr.Definition)
	if err != nil {
		return err
	}
	if l.held = wantReleased(rebuilt); l.held == nil {
		err = wantNoWarning(rebuilt)
	} else if err = accept(ctx, rebuilt); err == nil {
		err = wantReleased(rebuilt)
	}
	if err := errors.Join(err, wantSameResources(rebuilt, l.xr)); err != nil {
		return err
	}
	l.rebuilt = rebuilt
	if said := saying(rebuilt, "not checked"); l.example.Liveness && said != "" {
		return errors.New(said)
	}
	return nil
}

// compare wants no hold, since the spec is the one that made the resource. A hold is false if its end writes only tags.
func (l *life) compare(context.Context) error {
	l.holds.count(l.held != nil, l.wantOnlyTagsWritten(l.rebuilt) == nil)
	return l.held
}

func (l *life) onlyTags(context.Context) error {
	return errors.Join(l.wantOnlyTagsWritten(l.rebuilt), l.wantHarmlessCallsMade(l.rebuilt, l.xr.Parts[0]))
}

func (l *life) secretOutputs(x *composite.XR) terraform.Fields {
	return x.Parts[0].Kind.Type.SecretOutputs(x.Controllers[mainKey].State())
}

func (l *life) isSaidToLoseSecret() bool {
	return l.catalog.KeepsSecretInCluster(func(string) bool { return false })
}

// secrets wants the catalog to name exactly the kinds that lose a secret. The audit warns of those.
func (l *life) secrets(context.Context) error {
	lost, kept := l.secretOutputs(l.xr), l.secretOutputs(l.rebuilt)
	maps.DeleteFunc(lost, func(field string, _ any) bool { return kept[field] != nil })
	switch {
	case len(lost) > 0 && !l.isSaidToLoseSecret():
		return fmt.Errorf("the import lost %q, and secretShownOnce lacks the kind", slices.Sorted(maps.Keys(lost)))
	case len(lost) == 0 && l.isSaidToLoseSecret():
		return errors.New("the import lost no secret, and secretShownOnce has the kind")
	}
	return nil
}

// defaults withholds each default that the function sends. The import must then go wrong in that very field.
func (l *life) defaults(ctx context.Context) error {
	for _, entry := range l.catalog.Defaults {
		d := l.xr.Definition
		d.Parts = slices.Clone(d.Parts)
		d.Parts[0].Withheld = entry.Field
		x, err := settle(ctx, d)
		if err := l.wantHarmed(x, err); err != nil {
			return fmt.Errorf("without %s: %w", entry.Field, err)
		}
		updated := x.Controllers[mainKey].Updated
		if !slices.ContainsFunc(updated, func(attribute string) bool { return terraform.FieldName(attribute) == entry.Field }) {
			return fmt.Errorf("without %s the import went wrong, but for %q", entry.Field, updated)
		}
	}
	return nil
}

// wantHarmed takes an XR and the error of its last reconcile. The provider must be stuck, or have changed more than tags.
func (w *world) wantHarmed(x *composite.XR, err error) error {
	isStuck := strings.Contains(fmt.Sprint(err), terraform.ErrStuck.Error()) // upjet keeps only an error's text.
	hasWritten := w.wantOnlyTagsWritten(x) != nil
	switch {
	case isStuck:
		return nil
	case err != nil, hasWritten:
		return err
	}
	return errors.New("the import did no harm, so the catalog may not need its entry")
}

func (l *life) harms(ctx context.Context) error {
	if have, want := len(l.example.Harmed), len(l.catalog.Harms); have != want {
		return fmt.Errorf("the catalog has %d harms for it, and kinds.yaml has %d variants under harmed", want, have)
	}
	for i, variant := range l.example.Harmed {
		if err := l.harm(ctx, fmt.Sprintf("%s-harm-%d", l.xr.Name, i+1), variant); err != nil {
			return fmt.Errorf("variant %d: %w", i+1, err)
		}
	}
	return nil
}

// harm is the life of a variant that the catalog warns of. The function must say so beforehand, and hold its import.
// Once that is accepted, the harm must be real.
func (l *life) harm(ctx context.Context, name string, variant data.Variant) error {
	d, err := l.define(name, l.uses()...)
	if err != nil {
		return err
	}
	d.Parts[0].Arguments = string(variant.Arguments)
	if variant.GeneratedName {
		d.Parts[0].Name = ""
	}
	lost, err := settle(ctx, d)
	if err != nil {
		return err
	}
	if reason := lost.Recoverable.GetReason(); reason != "ImportWouldHarm" {
		return fmt.Errorf("the condition says %s, and not ImportWouldHarm", reason)
	}
	rebuilt, err := settle(ctx, d)
	switch {
	case err != nil:
		return err
	case wantReleased(rebuilt) == nil:
		return errors.New("its import was not held")
	case len(l.writes(rebuilt, mainKey)) > 0:
		return fmt.Errorf("while it was held, the provider called %q", l.writes(rebuilt, mainKey))
	}
	return l.wantHarmed(rebuilt, accept(ctx, rebuilt))
}
