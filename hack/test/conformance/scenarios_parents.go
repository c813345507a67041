package main

import (
	"context"
	"fmt"
	"strings"
)

// In these scenarios two resources of one XR have one external name, and only their parents tell them apart.

func sameStatementID(ctx context.Context, w *world, name string) (string, error) {
	return rebuildNamesakes(ctx, w, name, "function.lambda", "permission.lambda", `{"function_name": "${PARENT.id}", `+
		`"statement_id": "AllowEvents", "action": "lambda:InvokeFunction", "principal": "events.amazonaws.com"}`)
}

func sameStreamName(ctx context.Context, w *world, name string) (string, error) {
	return rebuildNamesakes(
		ctx,
		w,
		name,
		"group.cloudwatchlogs",
		"stream.cloudwatchlogs",
		`{"log_group_name": "${PARENT.id}", "name": "app"}`,
	)
}

// rebuildNamesakes composes two parents with a child each. In the child's arguments, PARENT stands for its parent's key.
func rebuildNamesakes(ctx context.Context, w *world, name, parentKind, childKind, arguments string) (string, error) {
	d, err := w.define(name, use{"cart", parentKind}, use{"pay", parentKind}, use{"of-cart", childKind}, use{"of-pay", childKind})
	if err != nil {
		return "", err
	}
	d.Parts[2].Arguments = strings.ReplaceAll(arguments, "PARENT", "cart")
	d.Parts[3].Arguments = strings.ReplaceAll(arguments, "PARENT", "pay")
	lost, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	first, second := externalName(lost, "of-cart"), externalName(lost, "of-pay")
	if first != second {
		return "", fmt.Errorf("the children are called %q and %q, so this shows nothing", first, second)
	}
	_, err = w.wantRebuild(ctx, lost)
	return fmt.Sprintf("both children called %q came back, each to its own parent", first), err
}
