package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"function-aws-importer/function/catalog"
	"function-aws-importer/hack/test/conformance/cloud"
	"function-aws-importer/hack/test/conformance/terraform"
)

// checkTagUpdates has the provider plan a new tag for every kind that the function tags.
func checkTagUpdates(ctx context.Context, w *world, r *row) (string, error) {
	kinds, err := catalogKinds()
	if err != nil {
		return "", err
	}
	// A plan that lacks arguments can crash the provider, so this has one of its own.
	plugin, err := w.startTerraform(ctx)
	if err != nil {
		return "", err
	}
	defer func() { plugin.Close() }()

	agreed := 0
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		// The other schema subjects report the kinds that this leaves out.
		t, missing := plugin.Type(w.data.Types[name])
		if missing != nil || !t.HasTags() || !kinds[name][0].HasTags {
			continue
		}
		err := wantSameTagUpdate(ctx, kinds[name][0], t, w.data.Plans[name])
		if r.check(name, err) {
			agreed++
		}
		if hasCrashed := status.Code(err) == codes.Unavailable; hasCrashed {
			next, err := w.startTerraform(ctx)
			if err != nil {
				return "", err
			}
			plugin.Close()
			plugin = next
		}
	}
	return fmt.Sprintf("%d of %d kinds with tags agree on whether a new tag replaces them", agreed, len(r.ran)), nil
}

// configToPlan takes a kind's arguments in plans.yaml, or nil.
func configToPlan(t *terraform.Type, given json.RawMessage) (terraform.Object, error) {
	if given == nil {
		given = json.RawMessage("{}")
	}
	config, err := t.Config(given)
	if err == nil && t.HasRegion() {
		config = config.WithText("region", cloud.Region)
	}
	return config, err
}

func wantSameTagUpdate(ctx context.Context, kind *catalog.Kind, t *terraform.Type, given json.RawMessage) error {
	config, err := configToPlan(t, given)
	if err != nil {
		return err
	}
	state := config.WithTags(map[string]string{"old": "tag"})
	if t.HasID() {
		state = state.WithText("id", "example")
	}
	arguments, err := t.ReplacedFor(ctx, state, config.WithTags(map[string]string{"old": "tag", "new": "tag"}))
	if err != nil {
		return fmt.Errorf("cannot plan it, so give it arguments in plans.yaml: %w", err)
	}
	switch replaces := slices.Contains(arguments, "tags") || slices.Contains(arguments, "tags_all"); {
	case replaces && !kind.CreateOnlyTags:
		return errors.New("a new tag replaces it, and createOnlyTags lacks it")
	case !replaces && kind.CreateOnlyTags:
		return errors.New("a new tag is an update in place, and createOnlyTags has it")
	}
	return nil
}
