package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"function-aws-importer/hack/test/conformance/composite"
)

// In these scenarios the Composition is not the one that made the resource.

// rebuildWith makes a log group that keeps its events for a week, and rebuilds it with other arguments.
func rebuildWith(ctx context.Context, w *world, name, arguments string) (*composite.XR, error) {
	d, err := w.define(name, use{mainKey, "group.cloudwatchlogs"})
	if err != nil {
		return nil, err
	}
	d.Parts[0].Arguments = `{"retention_in_days": 7}`
	lost, err := settle(ctx, d)
	if err != nil {
		return nil, err
	}
	d.Parts[0].Arguments = arguments
	rebuilt, err := settle(ctx, d)
	if err != nil {
		return nil, err
	}
	return rebuilt, wantSameResources(rebuilt, lost)
}

func changedSpec(ctx context.Context, w *world, name string) (string, error) {
	x, err := rebuildWith(ctx, w, name, `{"retention_in_days": 1}`)
	if err != nil {
		return "", err
	}
	if saying(x, `"retentionInDays" (AWS has 7, and the Composition wants 1)`) == "" {
		return "", errors.New("no result shows the difference")
	}
	if calls := w.writes(x, mainKey); len(calls) > 0 {
		return "", fmt.Errorf("before it was accepted, the provider called %q", calls)
	}
	if err := accept(ctx, x); err != nil {
		return "", err
	}
	if calls := w.writes(x, mainKey); !slices.Contains(calls, "PutRetentionPolicy") {
		return "", fmt.Errorf("after it was accepted, the provider called only %q", calls)
	}
	return "held with both values and no write; accept let the change through", nil
}

func valueThatSpecLacks(ctx context.Context, w *world, name string) (string, error) {
	x, err := rebuildWith(ctx, w, name, `{}`)
	if err != nil {
		return "", err
	}
	return "the hold saved the live retention, which the provider would have removed",
		errors.Join(wantReleased(x), w.wantOnlyTagsWritten(x))
}
