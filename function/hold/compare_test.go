package hold

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

type example struct {
	Kind        string           `json:"kind"`
	ForProvider *structpb.Struct `json:"forProvider"`
	AtProvider  *structpb.Struct `json:"atProvider"`
	// Differs is what the general rule finds. Tolerated means that the catalog lets all of that pass.
	Differs   []string `json:"differs"`
	Tolerated bool     `json:"tolerated"`
}

func (e example) paths(c comparison) (paths []string) {
	spec, live := object.Of(e.ForProvider), object.Of(e.AtProvider)
	for _, d := range slices.Concat(c.ofSpec(spec, live), differenceInTags(spec.At("tags"), live.At("tags"), nil)) {
		paths = append(paths, d.path)
	}
	return paths
}

func TestDifferences(t *testing.T) {
	text, err := os.ReadFile("testdata/differences.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var examples []example
	if err := yaml.UnmarshalStrict(text, &examples); err != nil || len(examples) == 0 {
		t.Fatalf("got %d examples and the error %v", len(examples), err)
	}
	for _, e := range examples {
		t.Run(e.Kind, func(t *testing.T) {
			if got := e.paths(comparison{}); !slices.Equal(got, e.Differs) {
				t.Errorf("the general rule finds %q in %v, want %q", got, e.ForProvider, e.Differs)
			}
			if e.Tolerated {
				e.Differs = nil
			}
			if got := e.paths(newComparison(catalog.Named(e.Kind))); !slices.Equal(got, e.Differs) {
				t.Errorf("with the catalog it finds %q in %v, want %q", got, e.ForProvider, e.Differs)
			}
		})
	}
}

func TestValuesThatMayBeSecretAreNotShown(t *testing.T) {
	for _, c := range []struct {
		path, value string
		isShown     bool
	}{
		{"instanceClass", "db.t4g.micro", true},
		{"description", "the shop's database", true},
		{"kmsKeyId", "key-1", true},
		{"userData", "echo up", false},
		{"insecureValue", "blue", false},
		{"environment.variables", "blue", false},
		{"containerDefinitions", `[{"environment": [{"name": "DB", "value": "hunter2"}]}]`, false},
		{"endpoint", "https://admin:hunter2@shop.test", false},
		{"endpoint", "https://events.shop.test/integration/0a1b2c3d/enqueue", false},
	} {
		value, harmless := structpb.NewStringValue(c.value), structpb.NewStringValue("other")
		for _, d := range []difference{{c.path, value, harmless}, {c.path, harmless, value}} {
			if change := d.change(); (change.Live+change.Wanted != "") != c.isShown {
				t.Errorf("got %+v, want the values shown: %v", change, c.isShown)
			}
		}
	}
}

func TestLongValuesAreShownFromWhereTheyPart(t *testing.T) {
	policy := func(account string) *structpb.Value {
		return structpb.NewStringValue(`{"Action": "` + strings.Repeat("s3:Get ", 100) + `", "Principal": "` + account + `"}`)
	}
	change := difference{"policy", policy("new"), policy("old")}.change()
	if !strings.HasSuffix(change.Live, `"Principal":"old"}`) || !strings.HasPrefix(change.Wanted, "...") ||
		len(change.Wanted) > 100 {
		t.Errorf("got %+v", change)
	}
}

func BenchmarkLongListInAnotherOrder(b *testing.B) {
	var items []string
	for i := range 10_000 {
		items = append(items, fmt.Sprintf("10.%d.%d.0/24", i/256, i%256))
	}
	spec, live := object.Object{}, object.Object{}
	spec.SetStrings("addresses", items...)
	slices.SortFunc(items, func(a, b string) int { return strings.Compare(b, a) })
	live.SetStrings("addresses", items...)
	for b.Loop() {
		if found := (comparison{}).ofSpec(spec, live); len(found) > 0 {
			b.Fatal(found)
		}
	}
}
