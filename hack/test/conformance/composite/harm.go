package composite

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"

	"function-aws-importer/function/catalog"
	"function-aws-importer/hack/test/conformance/provider"
)

// wantUnharmed lets the function add annotations, tags, a resourceVersion, a missing name and the catalog's defaults,
// and set the policies of an MR that it holds. It may change nothing else. Crossplane would delete an MR that it leaves out.
func wantUnharmed(sent, returned map[string]*provider.MR) error {
	if want, got := slices.Sorted(maps.Keys(sent)), slices.Sorted(maps.Keys(returned)); !slices.Equal(got, want) {
		return fmt.Errorf("the function was sent the resources %q, and returned %q", want, got)
	}
	for key, want := range sent {
		got := *returned[key]
		got.ResourceVersion = want.ResourceVersion
		got.Annotations = withKeysOf(want.Annotations, got.Annotations)
		sentTags := withKeysOf(want.Spec.ForProvider.Tags(), got.Spec.ForProvider.Tags())
		got.Spec.ForProvider = got.Spec.ForProvider.WithTags(sentTags)
		got.Spec.InitProvider = maps.Clone(got.Spec.InitProvider)
		for _, entry := range catalog.Lookup(want.APIVersion, want.Kind).Defaults {
			delete(got.Spec.InitProvider, entry.Field)
		}
		if want.Name == "" {
			got.Name = ""
		}
		if returned[key].IsHeld() {
			got.Spec.ManagementPolicies = want.Spec.ManagementPolicies
		}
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
