package fill

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sebdah/goldie/v2"
	"golang.org/x/text/encoding/unicode"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/command"
	"function-aws-importer/function/resolve"
)

const testdata = "../../testdata/fill"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func manifestsOf(scenario string) string {
	return string(must(os.ReadFile(filepath.Join(testdata, scenario, "manifests.yaml"))))
}

// fill uses the scenario's AWS, and its kept report if it has one.
func fill(t *testing.T, scenario string, flags Flags, stdin string, faults ...fake.Fault) (out, notes string, err error) {
	t.Helper()
	fixture := must(fake.Load(filepath.Join(testdata, scenario, "aws.yaml")))
	fixture.Faults = faults
	if kept := must(filepath.Glob(filepath.Join(testdata, scenario, "kept.json"))); len(kept) > 0 {
		flags.From = &kept[0]
	}
	var stdout, stderr bytes.Buffer
	err = Run(t.Context(), flags, command.Setup{
		ConnectToAWS: func(context.Context) (*resolve.Resolver, string, error) {
			return resolve.New(fake.New(fixture), 1e9, time.Minute, nil), "eu-west-1", nil
		},
		In: strings.NewReader(stdin), Out: &stdout, Err: &stderr,
	})
	return stdout.String(), stderr.String(), err
}

func TestReports(t *testing.T) {
	for scenario, want := range map[string]error{"found": nil, "from-report": nil, "doubts": command.ErrAtRisk, "stale-report": command.ErrAtRisk} {
		t.Run(scenario, func(t *testing.T) {
			out, notes, err := fill(t, scenario, Flags{}, manifestsOf(scenario))
			if !errors.Is(err, want) || (out == "") != (want != nil) {
				t.Fatalf("got %v and %d bytes of manifests, want %v:\n%s", err, len(out), want, notes)
			}
			goldie.New(t, goldie.WithFixtureDir(filepath.Join(testdata, scenario))).Assert(t, "output", []byte(notes+out))
		})
	}
}

func TestFillingAgainChangesNothing(t *testing.T) {
	once, _, _ := fill(t, "found", Flags{}, manifestsOf("found"))
	if twice, _, err := fill(t, "found", Flags{}, once); twice != once || err != nil {
		t.Errorf("got %v and:\n%s", err, twice)
	}
}

func TestManifestsAsPeopleSaveThem(t *testing.T) {
	toCRLF := strings.NewReplacer("\n", "\r\n").Replace
	want, _, _ := fill(t, "found", Flags{}, manifestsOf("found"))
	for name, input := range map[string]string{
		"CRLF and BOM": "\ufeff" + toCRLF(manifestsOf("found")),
		"UTF-16":       must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(toCRLF(manifestsOf("found")))),
	} {
		if got, _, err := fill(t, "found", Flags{}, input); got != toCRLF(want) || err != nil {
			t.Errorf("%s: got %v and:\n%s", name, err, got)
		}
	}
}

func TestFilesBecomeOneStream(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"a.yaml": "kind: A", "b.yaml": "kind: B\n", "c.yaml": "# C\n---\nkind: C\n"} {
		must(0, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	got, _, err := fill(t, "found", Flags{Files: []string{folder}}, "")
	if got != "kind: A\n---\nkind: B\n# C\n---\nkind: C\n" || err != nil {
		t.Errorf("got %v and:\n%s", err, got)
	}
}

func TestALookupThatFailsPrintsNoManifest(t *testing.T) {
	for _, scenario := range []string{"found", "from-report"} {
		out, notes, err := fill(t, scenario, Flags{}, manifestsOf(scenario), fake.Fault{Error: "AccessDeniedException"})
		if out != "" || !errors.Is(err, command.ErrAtRisk) || !strings.Contains(notes, "AccessDeniedException") {
			t.Errorf("%s: got %v, %d bytes of manifests and:\n%s", scenario, err, len(out), notes)
		}
	}
}

func TestANameIsNeverWrittenIntoSharedAnnotations(t *testing.T) {
	const vpc = "- {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, spec: {forProvider: {region: eu-west-1}}, metadata: "
	input := "kind: List\nitems:\n" + vpc + "{name: plain, annotations: &shared {team: a}}}\n" + vpc + "{name: new, annotations: *shared}}\n"
	out, _, err := fill(t, "found", Flags{}, input)
	if out != "" || err == nil || !strings.Contains(err.Error(), "with no anchor or alias") {
		t.Errorf("got %v and:\n%s", err, out)
	}
}

func TestNoValueButTheNameEverChanges(t *testing.T) {
	const warning = "kind: A\nWarning: keep me\n"
	if got, _, err := fill(t, "found", Flags{}, warning); got != warning || err != nil {
		t.Errorf("got %v and:\n%s", err, got)
	}
	folder := t.TempDir()
	for name, text := range map[string]string{"a.yaml": "kind: Secret\npassword: |\n  hunter2", "b.yaml": "kind: B\n"} {
		must(0, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	got, _, err := fill(t, "found", Flags{Files: []string{folder}}, "")
	if got != "" || err == nil || !strings.Contains(err.Error(), "would gain a line break") {
		t.Errorf("got %v and:\n%s", err, got)
	}
}

func TestBadInputPrintsNoManifestAndNoSecret(t *testing.T) {
	for _, input := range []string{"", "kind: Secret\np: {{ 12345678 }}\n", "kind: Secret\np: !!int \"1`12345678`\"\n"} {
		if got, _, err := fill(t, "found", Flags{}, input); got != "" || err == nil || strings.Contains(err.Error(), "12345678") {
			t.Errorf("%q: got %v and:\n%s", input, err, got)
		}
	}
}
