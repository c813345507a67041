package stored

import (
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"function-aws-importer/function/catalog"
)

// TestMain seeds the properties. -rapid.seed=0 picks a random seed.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	_ = flag.Set("rapid.checks", "300")
	os.Exit(m.Run())
}

func TestTwoIdentitiesNeverShareATag(t *testing.T) {
	// Few letters and many separators make collisions likely, if any are possible.
	text := rapid.Custom(func(t *rapid.T) string {
		return rapid.SampledFrom([]string{"", strings.Repeat("x", 260)}).
			Draw(t, "padding") +
			rapid.StringMatching(`[a_/:=,é]{1,2}`).
				Draw(t, "text")
	})
	rapid.Check(t, func(t *rapid.T) {
		seen := map[string]Owner{}
		for range 50 {
			o := Owner{
				Kind:      text.Draw(t, "kind"),
				Namespace: rapid.SampledFrom([]string{"", "a", strings.Repeat("n", 63)}).Draw(t, "namespace"),
				Name:      text.Draw(t, "name"),
			}
			for range rapid.IntRange(0, 4).Draw(t, "levels") {
				o.Levels = append(o.Levels, Level{text.Draw(t, "parent"), text.Draw(t, "key")})
			}
			tag := o.Tag()
			if other, ok := seen[tag]; ok && !reflect.DeepEqual(other, o) || !catalog.IsPortableTagValue(tag) ||
				NamespaceOfOwner(tag) != o.Namespace {
				t.Fatalf("%+v has the tag %q; earlier: %+v", o, tag, other)
			}
			seen[tag] = o
		}
	})
}

func TestARecordGivesItsNameBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"", "aws:", "=41", "%41+"}).Draw(t, "start") + rapid.StringN(1, 20, 70).Draw(t, "name")
		if value := EncodeRecord(name); !catalog.IsPortableTagValue(value) || DecodeRecord(value) != name {
			t.Fatalf("%q is recorded as %q, and read as %q", name, value, DecodeRecord(value))
		}
	})
}
