package audit

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"function-aws-importer/function"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/resolve"
)

func TestTooManyOrphansLeaveOnlyTheirRegionUnchecked(t *testing.T) {
	dir := filepath.Join(testdata, "safe")
	fixture, err := fake.Load(filepath.Join(dir, "aws.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	fixture.PageSize = 1 // The limit is on pages.
	for i := range 1001 {
		fixture.Resources = append(fixture.Resources, fake.Resource{
			ARN:  fmt.Sprintf("arn:aws:ec2:ap-south-1:111122223333:vpc/vpc-%d", i),
			Tags: map[string]string{"crossplane-scope": "prod-eu"},
		})
	}
	options := function.Options{
		Resolver: resolve.New(fake.New(fixture), 1e9, time.Minute, nil),
		Defaults: v1beta1.Settings{Scope: "prod-eu"},
	}
	for output, wants := range map[string][]string{
		"table": {"3 of 3 safe", "0 at risk, 0 unchecked. Orphans in eu-west-1", "Orphans in ap-south-1 are unchecked"},
		"json":  {`"comes-back"`, `"uncheckedOrphanRegions":["ap-south-1"]`},
	} {
		var out bytes.Buffer
		flags := Flags{Files: []string{filepath.Join(dir, "managed.yaml")}, Region: []string{"ap-south-1"}, Output: output}
		if err := Run(t.Context(), flags, options, Streams{Out: &out, Progress: io.Discard}); err != nil {
			t.Fatal(err)
		}
		unspaced := strings.NewReplacer(" ", "", "\n", "").Replace
		for _, want := range wants {
			if !strings.Contains(unspaced(out.String()), unspaced(want)) {
				t.Errorf("the report lacks %q:\n%s", want, &out)
			}
		}
	}
}
