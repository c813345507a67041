package audit

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sebdah/goldie/v2"

	"function-aws-importer/function"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/resolve"
)

const (
	example  = "../../example/audit"
	testdata = "../../testdata/audit"

	releasedReport = testdata + "/released-reports/v1.json"
)

func optionsFor(t *testing.T, dir string, faults ...fake.Fault) function.Options {
	t.Helper()
	fixture, err := fake.Load(filepath.Join(dir, "aws.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	fixture.Faults = faults
	return function.Options{
		Resolver: resolve.New(fake.New(fixture), 1e9, time.Minute, nil),
		Defaults: v1beta1.Settings{Scope: "prod-eu"},
	}
}

func wantGolden(t *testing.T, name, out string) {
	t.Helper()
	goldens := goldie.New(t, goldie.WithFixtureDir(filepath.Join(testdata, "golden")), goldie.WithNameSuffix(""))
	goldens.Assert(t, name, []byte(out))
}

func runAudit(t *testing.T, dir string, flags Flags, stdin string, faults ...fake.Fault) (string, error) {
	t.Helper()
	var out bytes.Buffer
	options := optionsFor(t, dir, faults...)
	err := Run(t.Context(), flags, options, Streams{In: strings.NewReader(stdin), Out: &out, Progress: io.Discard})
	return out.String(), err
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
	kept := keep(t, restore, "before.yaml")
	cases := map[string]struct {
		dir   string
		flags Flags
		want  error
	}{
		"example.txt":  {example, Flags{}, ErrAtRisk},
		"example.json": {example, Flags{Output: "json"}, ErrAtRisk},
		"safe.txt":     {filepath.Join(testdata, "safe"), Flags{Region: []string{"ap-south-1"}}, nil},
		"doubts.txt":   {doubts, Flags{Input: filepath.Join(doubts, "input.yaml")}, ErrAtRisk},
		"accounts.txt": {
			accounts,
			Flags{
				Input:       filepath.Join(accounts, "input.yaml"),
				Credentials: map[string]string{"partner": filepath.Join(accounts, "partner.ini")},
			},
			ErrAtRisk,
		},

		"duplicated.txt":     {filepath.Join(testdata, "duplicated"), Flags{}, ErrAtRisk},
		"filters.txt":        {filters, Flags{Input: filepath.Join(filters, "input.yaml")}, ErrAtRisk},
		"unchecked.txt":      {filepath.Join(testdata, "unchecked"), Flags{}, ErrAtRisk},
		"unscoped.txt":       {filepath.Join(testdata, "unscoped"), Flags{}, ErrAtRisk},
		"volatile-owner.txt": {filepath.Join(testdata, "volatile-owner"), Flags{}, ErrAtRisk},

		"carriers.txt":        {filepath.Join(testdata, "carriers"), Flags{}, ErrAtRisk},
		"nested.txt":          {filepath.Join(testdata, "nested"), Flags{}, ErrAtRisk},
		"community-alone.txt": {filepath.Join(testdata, "community-alone"), Flags{}, ErrAtRisk},
		"community-mixed.txt": {filepath.Join(testdata, "community-mixed"), Flags{}, ErrAtRisk},
		"crossplane-1.txt":    {filepath.Join(testdata, "crossplane-1"), Flags{}, ErrAtRisk},
		"harmless.txt":        {filepath.Join(testdata, "harmless"), Flags{}, ErrAtRisk},
		"mistyped-region.txt": {filepath.Join(testdata, "mistyped-region"), Flags{}, ErrAtRisk},
		"neat.txt":            {filepath.Join(testdata, "neat"), Flags{}, ErrAtRisk},
		"pairs-staged.txt":    {filepath.Join(testdata, "pairs-staged"), Flags{}, ErrAtRisk},
		"five-levels.txt":     {filepath.Join(testdata, "five-levels"), Flags{}, ErrAtRisk},
		"refused-xr.txt":      {filepath.Join(testdata, "refused-xr"), Flags{}, ErrAtRisk},
		"rewritten-owner.txt": {filepath.Join(testdata, "rewritten-owner"), Flags{}, ErrAtRisk},
		"pairs.txt":           {filepath.Join(testdata, "pairs"), Flags{}, ErrAtRisk},

		"steered.txt":     {steered, Flags{Input: filepath.Join(steered, "input.yaml")}, ErrAtRisk},
		"steered-off.txt": {steered, Flags{}, ErrAtRisk},

		"forecast.txt":        {filepath.Join(testdata, "forecast"), Flags{Forecast: true}, ErrAtRisk},
		"forecast-short.txt":  {filepath.Join(testdata, "forecast"), Flags{Forecast: true}, ErrAtRisk},
		"forecast-no-xrs.txt": {example, Flags{Forecast: true}, ErrAtRisk},
		"rendered.txt":        {filepath.Join(testdata, "rendered"), Flags{Forecast: true}, ErrAtRisk},
		"compositions.txt":    {filepath.Join(testdata, "compositions"), Flags{}, ErrAtRisk},
		"two-managers.txt":    {filepath.Join(testdata, "two-managers"), Flags{}, ErrAtRisk},
		"partial.txt":         {filepath.Join(testdata, "partial"), Flags{}, ErrAtRisk},
		"secrets.txt":         {filepath.Join(testdata, "secrets"), Flags{}, nil},
		"holdings.txt":        {holdings, Flags{Input: filepath.Join(holdings, "input.yaml")}, nil},
		"holdings.json":       {holdings, Flags{Input: filepath.Join(holdings, "input.yaml"), Output: "json"}, nil},
		"restore.txt":         {restore, Flags{Against: &kept}, ErrAtRisk},
		"restore.json":        {restore, Flags{Against: &kept, Output: "json"}, ErrAtRisk},
		"restore-release.txt": {example, Flags{Against: new(releasedReport)}, nil},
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
		"only the step's input":  {flags: Flags{Input: "../../example/network/composition.yaml"}},
		"is not an INI file":     {flags: Flags{Credentials: map[string]string{"aws-creds": "../../LICENSE"}}},
		"nothing uses that name": {flags: Flags{Credentials: map[string]string{"aws-cred": testdata + "/accounts/partner.ini"}}},
		os.DevNull + " is empty": {flags: Flags{Files: []string{"-", os.DevNull}}},
	} {
		out, err := runAudit(t, example, tc.flags, managed, tc.faults...)
		if err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("got %v and %d bytes of report, want an error with %q", err, len(out), want)
		}
	}
}
