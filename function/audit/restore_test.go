package audit

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"function-aws-importer/function/command"
)

// keep returns the path of a JSON report on the file.
func keep(t *testing.T, dir string) string {
	t.Helper()
	out, err := runAudit(t, dir, Flags{Files: []string{filepath.Join(dir, "before.yaml")}, Output: "json"}, "")
	if err != nil && !errors.Is(err, command.ErrAtRisk) {
		t.Fatal(err)
	}
	return writeFile(t, out)
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "kept.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAClusterThatIsAsItWasIsRestored(t *testing.T) {
	dir := filepath.Join(testdata, "restore")
	out, err := runAudit(t, dir, Flags{Against: new(keep(t, dir))}, readFile(t, filepath.Join(dir, "before.yaml")))
	if err != nil || !strings.HasPrefix(out, "10 of 10 restored") {
		t.Errorf("got %v and:\n%s", err, out)
	}
}

// No command rewrites the released report: if this test fails, change the code.
func TestTheSecondReleasesReportGivesTheSameStatusesAsTodays(t *testing.T) {
	dir, released := filepath.Join(testdata, "restore"), filepath.Join(testdata, "released-reports", "v2.json")
	managed := readFile(t, filepath.Join(dir, "managed.yaml"))
	want, _ := runAudit(t, dir, Flags{Against: new(keep(t, dir)), All: true}, managed)
	got, err := runAudit(t, dir, Flags{Against: &released, All: true}, managed)
	if got != want || !errors.Is(err, command.ErrAtRisk) {
		t.Errorf("got %v and:\n%s\nwant:\n%s", err, got, want)
	}
}

// No command rewrites the released report: if this test fails, change the code.
func TestAReportThatNamesSecretsStillOpens(t *testing.T) {
	dir, released := filepath.Join(testdata, "secrets"), filepath.Join(testdata, "released-reports", "v3.json")
	out, err := runAudit(t, dir, Flags{Against: &released}, readFile(t, filepath.Join(dir, "managed.yaml")))
	if err != nil || !strings.HasPrefix(out, "1 of 1 restored") {
		t.Errorf("got %v and:\n%s", err, out)
	}
}

// No command rewrites the released report: if this test fails, change the code.
func TestAReportWithItsOriginGivesTheScopeAndTheSameStatuses(t *testing.T) {
	dir, released := filepath.Join(testdata, "restore"), filepath.Join(testdata, "released-reports", "v4.json")
	managed := filepath.Join(dir, "managed.yaml")
	want, _ := runAudit(t, dir, Flags{Files: []string{managed}, Against: new(keep(t, dir)), All: true}, "")
	term := newTerminal(t, dir)
	term.Given.Scope = ""
	if got, err := term.audit(t, Flags{Files: []string{managed}, Against: &released, All: true}); got != want {
		t.Errorf("got %v and:\n%s\nwant:\n%s", err, got, want)
	}
	term.Given.Scope = "staging"
	_, err := term.audit(t, Flags{Files: []string{managed}, Against: &released})
	if err == nil || !strings.Contains(err.Error(), `"prod-eu"`) {
		t.Errorf("another scope gave %v", err)
	}
}

func TestAKeptReportThatProvesNothingIsRefused(t *testing.T) {
	dir, released := filepath.Join(testdata, "restore"), readFile(t, releasedReport)
	managed := readFile(t, filepath.Join(dir, "managed.yaml"))
	unfinished, _ := runAudit(t, dir, Flags{Against: new(keep(t, dir)), Output: "json"}, managed)
	for name, tc := range map[string]struct{ path, want string }{
		"no path":      {"", "no such file"},
		"empty":        {writeFile(t, ""), "not a whole report"},
		"cut off":      {writeFile(t, released[:len(released)/2]), "not a whole report"},
		"rows removed": {writeFile(t, `{"summary": {"resources": 2}, "resources": [{"externalName": "a"}]}`), "not a whole report"},
		"appended":     {writeFile(t, released+released), "more after its report"},
		"no rows":      {writeFile(t, `{"summary": {}}`), "names no AWS resource"},
		"no names":     {writeFile(t, `{"summary": {"resources": 1}, "resources": [{"name": "a"}]}`), "names no AWS resource"},
		"unfinished":   {writeFile(t, unfinished), "unfinished restore"},
	} {
		out, err := runAudit(t, dir, Flags{Against: &tc.path}, managed)
		if err == nil || !strings.Contains(err.Error(), tc.want) || out != "" {
			t.Errorf("%s: got %v and %d bytes of report, want an error with %q", name, err, len(out), tc.want)
		}
	}
}
