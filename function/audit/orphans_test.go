package audit

import (
	"fmt"
	"path/filepath"
	"testing"

	"function-aws-importer/function/aws/fake"
)

func TestTooManyOrphansLeaveOnlyTheirRegionUnchecked(t *testing.T) {
	dir := filepath.Join(testdata, "safe")
	term := newTerminal(t, dir)
	term.fixture.PageSize = 1 // The limit is on pages.
	for i := range 1001 {
		term.fixture.Resources = append(term.fixture.Resources, fake.Resource{
			ARN:  fmt.Sprintf("arn:aws:ec2:ap-south-1:111122223333:vpc/vpc-%d", i),
			Tags: map[string]string{"crossplane-scope": "prod-eu"},
		})
	}
	for output, wants := range map[string][]string{
		"table": {"3 of 3 safe", "0 at risk, 0 unchecked. Orphans in eu-west-1", "Orphans in ap-south-1 are unchecked"},
		"json":  {`"comes-back"`, "\"uncheckedOrphanRegions\": [\n      \"ap-south-1\"\n"},
	} {
		out, err := term.audit(
			t,
			Flags{Files: []string{filepath.Join(dir, "managed.yaml")}, Region: []string{"ap-south-1"}, Output: output},
		)
		if err != nil {
			t.Fatal(err)
		}
		wantTexts(t, out, wants...)
	}
}
