package main

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"function-aws-importer/function/catalog"
)

// checkDefaults has the provider plan the creation of each kind in the table of defaults, with the field left out.
func checkDefaults(ctx context.Context, w *world, r *row) (string, error) {
	kinds, err := catalogKinds()
	agreed := 0
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		for _, entry := range kinds[name][0].Defaults {
			if r.check(name+"/"+entry.Field, w.wantSameDefault(ctx, name, entry)) {
				agreed++
			}
		}
	}
	return fmt.Sprintf("%d of %d defaults are the provider's", agreed, len(r.ran)), err
}

func (w *world) wantSameDefault(ctx context.Context, kind string, entry catalog.Default) error {
	t, err := w.terraform.Type(w.data.Types[kind])
	if err != nil {
		return err
	}
	config, err := configToPlan(t, w.data.Plans[kind])
	if err != nil {
		return err
	}
	planned, err := t.PlanCreation(ctx, config)
	if err != nil {
		return fmt.Errorf("cannot plan it, so give it arguments in plans.yaml: %w", err)
	}
	if got, want := planned.Fields()[entry.Field], entry.Value.AsInterface(); got != want {
		return fmt.Errorf("the provider's default is %#v, and the catalog's is %#v", got, want)
	}
	return nil
}
