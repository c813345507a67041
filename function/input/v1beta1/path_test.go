package v1beta1

import (
	"fmt"
	"slices"
	"testing"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
)

func TestSplitPathAgreesWithCrossplane(t *testing.T) {
	for _, path := range []string{
		"a", "spec.tenantId", "spec.items[0][8].id", "data[.config.yml]", "[42]", "spec.größe",
		"metadata.labels[a.b/c]", "metadata.labels['a.b/c']", `metadata.labels["a.b/c"]`,
		"", ".a", "a.", "a..b", "a[]", "a.[0]", "a[0", "a]", "a[[0]]",
	} {
		var want []string
		segments, _ := fieldpath.Parse(path)
		for _, s := range segments {
			if s.Type == fieldpath.SegmentIndex {
				s.Field = fmt.Sprint(s.Index)
			}
			want = append(want, s.Field)
		}
		if got := SplitPath(path); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", path, got, want)
		}
	}
}
