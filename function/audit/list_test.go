package audit

import (
	"path/filepath"
	"strings"
	"testing"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/command"
)

var inIreland = []string{"eu-west-1"}

func (term *terminal) list(t *testing.T, flags ListFlags) string {
	t.Helper()
	if err := List(t.Context(), flags, term.Setup); err != nil {
		t.Fatal(err)
	}
	return term.out.String()
}

func TestListSaysThatItCannotFollowLookupRole(t *testing.T) {
	term := newTerminal(t, example)
	term.Given.LookupRole = "importer"
	wantTexts(t, term.list(t, ListFlags{Region: inIreland}), "lookupRole leads to were not listed")
}

func TestReportsOfList(t *testing.T) {
	dir := filepath.Join(testdata, "holdings")
	for name, tc := range map[string]struct{ scope, output string }{
		"list.txt": {"prod-eu", "table"}, "list.json": {"prod-eu", "json"},
		"list-no-scope.txt": {"", "table"}, "list-mistyped-scope.txt": {"prod-ue", "table"}, "list-no-scope.json": {"", "json"},
	} {
		term := newTerminal(t, dir)
		term.Given.Scope = tc.scope
		flags := ListFlags{Region: inIreland, Step: command.StepFlags{Input: filepath.Join(dir, "input.yaml")}, Output: tc.output}
		wantGolden(t, name, term.list(t, flags))
	}
}

func TestListTakesTheScopeRegionsAndAccountsFromAKeptReport(t *testing.T) {
	dir := filepath.Join(testdata, "holdings")
	step := command.StepFlags{Input: filepath.Join(dir, "input.yaml")}
	kept, _ := runAudit(t, dir, Flags{Step: step, Output: "json"}, readFile(t, filepath.Join(dir, "managed.yaml")))
	want := newTerminal(t, dir).list(t, ListFlags{Region: inIreland, Step: step})

	term := newTerminal(t, dir)
	term.Given.Scope = ""
	if got := term.list(t, ListFlags{From: new(writeFile(t, kept))}); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestAListThatWouldBePartialIsNotPrinted(t *testing.T) {
	for want, flags := range map[string]ListFlags{
		"no region to look in":    {},
		"names a step credential": {Region: inIreland, Step: command.StepFlags{Input: filepath.Join(testdata, "accounts/input.yaml")}},
		"AccessDeniedException":   {Region: inIreland},
	} {
		term := newTerminal(t, example, fake.Fault{Error: "AccessDeniedException"})
		err := List(t.Context(), flags, term.Setup)
		if err == nil || !strings.Contains(err.Error(), want) || term.out.Len() > 0 {
			t.Errorf("got %v and %d bytes of list, want an error with %q", err, term.out.Len(), want)
		}
	}
}
