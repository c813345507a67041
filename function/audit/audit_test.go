package audit

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sebdah/goldie/v2"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/command"
	"function-aws-importer/function/defaults"
	"function-aws-importer/function/resolve"
)

const (
	example  = "../../example/audit"
	testdata = "../../testdata/audit"

	releasedReport = testdata + "/released-reports/v1.json"
)

// A terminal is what a command runs in. Its clock moves only while the command sleeps.
type terminal struct {
	command.Setup
	fixture      fake.Fixture
	out, err     bytes.Buffer
	began, clock time.Time
}

// newTerminal has the AWS of the folder's aws.yaml, if there is one.
func newTerminal(t *testing.T, dir string, faults ...fake.Fault) *terminal {
	t.Helper()
	fixture, err := fake.Load(filepath.Join(dir, "aws.yaml"))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		t.Fatal(err)
	}
	fixture.Faults = faults
	began := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	term := &terminal{fixture: fixture, began: began, clock: began}
	term.Setup = command.Setup{
		Given: defaults.Defaults{Scope: "prod-eu", Checks: "none"},
		ConnectToAWS: func(context.Context) (*resolve.Resolver, string, error) {
			return resolve.New(fake.New(term.fixture), 1e9, time.Minute, nil), "", nil
		},
		Now:   func() time.Time { return term.clock },
		Sleep: func(d time.Duration) { term.clock = term.clock.Add(d) },
		Out:   &term.out, Err: &term.err, Progress: io.Discard,
	}
	return term
}

func (term *terminal) audit(t *testing.T, flags Flags) (string, error) {
	t.Helper()
	term.out.Reset()
	err := Run(t.Context(), flags, term.Setup)
	return term.out.String(), err
}

func wantTexts(t *testing.T, out string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(out, text) {
			t.Errorf("%q is not in:\n%s", text, out)
		}
	}
}

func wantGolden(t *testing.T, name, out string) {
	t.Helper()
	goldens := goldie.New(t, goldie.WithFixtureDir(filepath.Join(testdata, "golden")), goldie.WithNameSuffix(""))
	goldens.Assert(t, name, []byte(out))
}

func runAudit(t *testing.T, dir string, flags Flags, stdin string, faults ...fake.Fault) (string, error) {
	t.Helper()
	term := newTerminal(t, dir, faults...)
	term.In = strings.NewReader(stdin)
	return term.audit(t, flags)
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestReports(t *testing.T) {
	accounts := filepath.Join(testdata, "accounts")
	doubts := filepath.Join(testdata, "doubts")
	filters := filepath.Join(testdata, "filters")
	steered := filepath.Join(testdata, "steered")
	holdings, restore := filepath.Join(testdata, "holdings"), filepath.Join(testdata, "restore")
	kept := keep(t, restore)
	cases := map[string]struct {
		dir   string
		flags Flags
		want  error
	}{
		"example.txt":  {example, Flags{}, command.ErrAtRisk},
		"example.json": {example, Flags{Output: "json"}, command.ErrAtRisk},
		"safe.txt":     {filepath.Join(testdata, "safe"), Flags{Region: []string{"ap-south-1"}}, nil},
		"doubts.txt":   {doubts, Flags{Step: command.StepFlags{Input: filepath.Join(doubts, "input.yaml")}}, command.ErrAtRisk},
		"accounts.txt": {
			accounts,
			Flags{Step: command.StepFlags{
				Input:       filepath.Join(accounts, "input.yaml"),
				Credentials: map[string]string{"partner": filepath.Join(accounts, "partner.ini")},
			}},
			command.ErrAtRisk,
		},

		"duplicated.txt": {filepath.Join(testdata, "duplicated"), Flags{}, command.ErrAtRisk},
		"filters.txt": {
			filters,
			Flags{Step: command.StepFlags{Input: filepath.Join(filters, "input.yaml")}},
			command.ErrAtRisk,
		},
		"unchecked.txt":      {filepath.Join(testdata, "unchecked"), Flags{}, command.ErrAtRisk},
		"unscoped.txt":       {filepath.Join(testdata, "unscoped"), Flags{}, command.ErrAtRisk},
		"volatile-owner.txt": {filepath.Join(testdata, "volatile-owner"), Flags{}, command.ErrAtRisk},

		"carriers.txt":        {filepath.Join(testdata, "carriers"), Flags{}, command.ErrAtRisk},
		"nested.txt":          {filepath.Join(testdata, "nested"), Flags{}, command.ErrAtRisk},
		"community-alone.txt": {filepath.Join(testdata, "community-alone"), Flags{}, command.ErrAtRisk},
		"community-mixed.txt": {filepath.Join(testdata, "community-mixed"), Flags{}, command.ErrAtRisk},
		"crossplane-1.txt":    {filepath.Join(testdata, "crossplane-1"), Flags{}, command.ErrAtRisk},
		"held-as-missing.txt": {filepath.Join(testdata, "held-as-missing"), Flags{}, command.ErrAtRisk},
		"harmless.txt":        {filepath.Join(testdata, "harmless"), Flags{}, command.ErrAtRisk},
		"mistyped-region.txt": {filepath.Join(testdata, "mistyped-region"), Flags{}, command.ErrAtRisk},
		"neat.txt":            {filepath.Join(testdata, "neat"), Flags{}, command.ErrAtRisk},
		"pairs-staged.txt":    {filepath.Join(testdata, "pairs-staged"), Flags{}, command.ErrAtRisk},
		"five-levels.txt":     {filepath.Join(testdata, "five-levels"), Flags{}, command.ErrAtRisk},
		"refused-xr.txt":      {filepath.Join(testdata, "refused-xr"), Flags{}, command.ErrAtRisk},
		"rewritten-owner.txt": {filepath.Join(testdata, "rewritten-owner"), Flags{}, command.ErrAtRisk},
		"pairs.txt":           {filepath.Join(testdata, "pairs"), Flags{}, command.ErrAtRisk},

		"steered.txt": {
			steered,
			Flags{Step: command.StepFlags{Input: filepath.Join(steered, "input.yaml")}},
			command.ErrAtRisk,
		},
		"steered-off.txt": {steered, Flags{}, command.ErrAtRisk},

		"forecast.txt":        {filepath.Join(testdata, "forecast"), Flags{Forecast: true}, command.ErrAtRisk},
		"forecast-short.txt":  {filepath.Join(testdata, "forecast"), Flags{Forecast: true}, command.ErrAtRisk},
		"forecast-no-xrs.txt": {example, Flags{Forecast: true}, command.ErrAtRisk},
		"rendered.txt":        {filepath.Join(testdata, "rendered"), Flags{Forecast: true}, command.ErrAtRisk},
		"compositions.txt":    {filepath.Join(testdata, "compositions"), Flags{}, command.ErrAtRisk},
		"two-managers.txt":    {filepath.Join(testdata, "two-managers"), Flags{}, command.ErrAtRisk},
		"partial.txt":         {filepath.Join(testdata, "partial"), Flags{}, command.ErrAtRisk},
		"secrets.txt":         {filepath.Join(testdata, "secrets"), Flags{}, nil},
		"holdings.txt": {
			holdings,
			Flags{Step: command.StepFlags{Input: filepath.Join(holdings, "input.yaml")}},
			nil,
		},
		"holdings.json": {
			holdings,
			Flags{Step: command.StepFlags{Input: filepath.Join(holdings, "input.yaml")}, Output: "json"},
			nil,
		},
		"held-to-revision.txt":          {filepath.Join(testdata, "held-to-revision"), Flags{}, command.ErrAtRisk},
		"held-to-revision-forecast.txt": {filepath.Join(testdata, "held-to-revision"), Flags{Forecast: true}, command.ErrAtRisk},
		"bare.txt":                      {filepath.Join(testdata, "bare"), Flags{}, command.ErrAtRisk},
		"restore.txt":                   {restore, Flags{Against: &kept}, command.ErrAtRisk},
		"restore.json":                  {restore, Flags{Against: &kept, Output: "json"}, command.ErrAtRisk},
		"restore-release.txt":           {example, Flags{Against: new(releasedReport)}, nil},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			tc.flags.Files = []string{filepath.Join(tc.dir, "managed.yaml")}
			tc.flags.All = !strings.HasPrefix(name, "example") && !strings.Contains(name, "-short")
			out, err := runAudit(t, tc.dir, tc.flags, "")
			if !errors.Is(err, tc.want) {
				t.Fatalf("got %v, want %v", err, tc.want)
			}
			wantGolden(t, name, out)
		})
	}
}

func TestAnAuditThatCannotRunPrintsNoReport(t *testing.T) {
	managed := readFile(t, filepath.Join(example, "managed.yaml"))
	for want, tc := range map[string]struct {
		flags  Flags
		faults []fake.Fault
	}{
		"AccessDeniedException":  {faults: []fake.Fault{{Error: "AccessDeniedException"}}},
		"cannot list orphans":    {Flags{Region: []string{"ap-south-1"}}, []fake.Fault{{Error: "AccessDeniedException", Region: "ap-south-1"}}},
		"not an AWS region":      {flags: Flags{Region: []string{"europe"}}},
		"absent.yaml":            {flags: Flags{Files: []string{"absent.yaml"}}},
		"only the step's input":  {flags: Flags{Step: command.StepFlags{Input: "../../example/network/composition.yaml"}}},
		"is not an INI file":     {flags: Flags{Step: command.StepFlags{Credentials: map[string]string{"aws-creds": "../../LICENSE"}}}},
		"nothing uses that name": {flags: Flags{Step: command.StepFlags{Credentials: map[string]string{"aws-cred": testdata + "/accounts/partner.ini"}}}},
		os.DevNull + " is empty": {flags: Flags{Files: []string{"-", os.DevNull}}},
	} {
		out, err := runAudit(t, example, tc.flags, managed, tc.faults...)
		if err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("got %v and %d bytes of report, want an error with %q", err, len(out), want)
		}
	}
}
