package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/hack/test/conformance/data"
	"function-aws-importer/hack/test/conformance/terraform"
)

// catalogTable is read for the names of all kinds, so that none can be missing from terraform-types.tsv unnoticed.
const catalogTable = "function/catalog/kinds.tsv"

var schemaSubjects = []subject{
	{"schema/types", checkTypes},
	{"schema/tags", forEachKind(wantSameTags)},
	{"schema/tag-updates", checkTagUpdates},
	{"schema/defaults", checkDefaults},
	{"schema/regions", forEachKind(wantSameRegion)},
}

// catalogKinds returns each kind by its name, in all the API scopes that it has.
func catalogKinds() (map[string][]*catalog.Kind, error) {
	table, err := os.ReadFile(catalogTable)
	kinds := map[string][]*catalog.Kind{}
	for _, row := range data.Rows(string(table)) {
		name, group, _ := strings.Cut(row[0], ".")
		kind := catalog.Lookup(group, name)
		kinds[kind.Name] = append(kinds[kind.Name], kind)
	}
	return kinds, err
}

func checkTypes(_ context.Context, w *world, r *row) (string, error) {
	kinds, err := catalogKinds()
	found := 0
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		missing := errors.New("terraform-types.tsv lacks it")
		if typeName, ok := w.data.Types[name]; ok {
			_, missing = w.terraform.Type(typeName)
		}
		if r.check(name, missing) {
			found++
		}
	}
	return fmt.Sprintf("the provider has %d of the catalog's %d kinds", found, len(kinds)), err
}

// forEachKind compares the kinds that the provider has. checkTypes reports the others.
func forEachKind(want func(*catalog.Kind, *terraform.Type) error) func(context.Context, *world, *row) (string, error) {
	return func(_ context.Context, w *world, r *row) (string, error) {
		kinds, err := catalogKinds()
		agreed := 0
		for _, name := range slices.Sorted(maps.Keys(kinds)) {
			t, missing := w.terraform.Type(w.data.Types[name])
			if missing != nil {
				continue
			}
			var errs []error
			for _, kind := range kinds[name] {
				errs = append(errs, want(kind, t))
			}
			if r.check(name, errors.Join(errs...)) {
				agreed++
			}
		}
		return fmt.Sprintf("%d of %d kinds agree", agreed, len(r.ran)), err
	}
}

func wantSameTags(kind *catalog.Kind, t *terraform.Type) error {
	switch {
	case kind.HasTags && !t.HasTags():
		return fmt.Errorf("%s has tags in the catalog, and %s has none", kind.GroupKind, t.Name)
	case !kind.HasTags && t.HasTags():
		return fmt.Errorf("%s has no tags in the catalog, and %s has", kind.GroupKind, t.Name)
	}
	return nil
}

func wantSameRegion(kind *catalog.Kind, t *terraform.Type) error {
	switch {
	case kind.Global && t.HasRegion():
		return fmt.Errorf("%s is global in the catalog, and %s has a region", kind.GroupKind, t.Name)
	case !kind.Global && !t.HasRegion():
		return fmt.Errorf("%s is regional in the catalog, and %s has no region", kind.GroupKind, t.Name)
	}
	return nil
}
