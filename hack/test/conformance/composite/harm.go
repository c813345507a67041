package composite

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"

	"function-aws-importer/hack/test/conformance/provider"
)

// wantUnharmed lets the function add annotations, tags and a resourceVersion, and change nothing else.
// Crossplane would delete an MR that it leaves out.
func wantUnharmed(sent, returned map[string]*provider.MR) error {
	if want, got := slices.Sorted(maps.Keys(sent)), slices.Sorted(maps.Keys(returned)); !slices.Equal(got, want) {
		return fmt.Errorf("the function was sent the resources %q, and returned %q", want, got)
	}
	for key, want := range sent {
		got := *returned[key]
		got.ResourceVersion = want.ResourceVersion
		got.Annotations = withKeysOf(want.Annotations, got.Annotations)
		got.Spec.ForProvider.Tags = withKeysOf(want.Spec.ForProvider.Tags, got.Spec.ForProvider.Tags)
		if !equality.Semantic.DeepEqual(&got, want) {
			return fmt.Errorf("the function changed %s from %+v to %+v", key, *want, got)
		}
	}
	return nil
}

// withKeysOf returns the entries of all whose keys the model has.
func withKeysOf(model, all map[string]string) map[string]string {
	kept := maps.Clone(all)
	maps.DeleteFunc(kept, func(key, _ string) bool {
		_, isInModel := model[key]
		return !isInModel
	})
	return kept
}
