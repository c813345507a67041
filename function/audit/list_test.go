package audit

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"function-aws-importer/function/aws/fake"
)

func TestListSaysThatItCannotFollowLookupRole(t *testing.T) {
	options := optionsFor(t, example)
	options.Defaults.LookupRole = "importer"
	var out bytes.Buffer
	err := List(t.Context(), ListFlags{Region: []string{"eu-west-1"}}, options, Streams{Out: &out})
	if err != nil || !strings.Contains(out.String(), "lookupRole leads to were not listed") {
		t.Errorf("got %v after %s", err, &out)
	}
}

func TestReportsOfList(t *testing.T) {
	dir := filepath.Join(testdata, "holdings")
	for name, output := range map[string]string{"list.txt": "table", "list.json": "json"} {
		var out bytes.Buffer
		flags := ListFlags{Region: []string{"eu-west-1"}, Input: filepath.Join(dir, "input.yaml"), Output: output}
		if err := List(t.Context(), flags, optionsFor(t, dir), Streams{Out: &out}); err != nil {
			t.Fatal(err)
		}
		wantGolden(t, name, out.String())
	}
}

func TestAListThatWouldBePartialIsNotPrinted(t *testing.T) {
	region := []string{"eu-west-1"}
	for want, flags := range map[string]ListFlags{
		"no region to look in":    {},
		"names a step credential": {Region: region, Input: filepath.Join(testdata, "accounts/input.yaml")},
		"AccessDeniedException":   {Region: region},
	} {
		var out bytes.Buffer
		options := optionsFor(t, example, fake.Fault{Error: "AccessDeniedException"})
		err := List(t.Context(), flags, options, Streams{Out: &out})
		if err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes of list, want an error with %q", err, out.Len(), want)
		}
	}
}
