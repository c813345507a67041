// Package release has no code of its own. This test keeps the chart's schema in step with the function, with no need for Helm.
package release

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/defaults"
)

func TestTheChartAcceptsWhatTheFunctionStartsWith(t *testing.T) {
	var schema struct {
		Properties map[string]struct{ Pattern string }
	}
	file, err := os.ReadFile("../../package/chart/values.schema.json")
	if err != nil || json.Unmarshal(file, &schema) != nil {
		t.Fatalf("cannot read the schema: %v", err)
	}
	starts := func(d defaults.Defaults) bool {
		_, _, err := d.Parse()
		return err == nil
	}
	texts := []string{
		"prod-eu",
		"eu-west-1",
		"us-gov-west-1",
		"<name>",
		"größe",
		"team/importer",
		strings.Repeat("a", 255),
		strings.Repeat("a", 256),
	}
	for character := '!'; character <= '~'; character++ {
		texts = append(texts, "a"+string(character)+"b")
	}
	for _, text := range append(texts, "a b") {
		for value, want := range map[string]bool{
			"scope":       starts(defaults.Defaults{Scope: text}),
			"formerScope": starts(defaults.Defaults{Scope: "ours", FormerScope: text}),
			"lookupRole":  starts(defaults.Defaults{LookupRole: text}),
			"region":      aws.IsRegion(text),
		} {
			if got := regexp.MustCompile(schema.Properties[value].Pattern).MatchString(text); got != want {
				t.Errorf("%s %q: the chart accepts it: %t; the function does: %t", value, text, got, want)
			}
		}
	}
}
