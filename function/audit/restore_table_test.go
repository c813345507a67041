package audit

import (
	"bytes"
	"strings"
	"testing"

	"function-aws-importer/function/rebuild"
)

func wantInRestoreTable(t *testing.T, kept, current []rebuild.Row, texts ...string) {
	t.Helper()
	var out bytes.Buffer
	writeRestore(&out, compareWithKept(kept, &report{Resources: current}), false)
	for _, text := range texts {
		if !strings.Contains(out.String(), text) {
			t.Errorf("%q is not in:\n%s", text, &out)
		}
	}
}

func TestAMissingClaimIsNotNamedAfterItsLostXR(t *testing.T) {
	kept := []rebuild.Row{
		{XR: "xstack.example.org/shop-fvpkm", Owner: "xstack.example.org:team-a/shop", Key: "vpc", ExternalName: "vpc-1"},
		{XR: "xstack.example.org/depot", Owner: "xstack.example.org:depot", Key: "vpc", ExternalName: "vpc-2"},
	}
	wantInRestoreTable(t, kept, nil, "xstack.example.org:team-a/shop: vpc (vpc-1)", "xstack/depot: vpc (vpc-2)")
}

func TestANewReportIsAdvisedOnlyOnceItWouldHideNothing(t *testing.T) {
	old := rebuild.Row{Owner: "xstack.example.org:depot", Key: "vpc", ExternalName: "vpc-1"}
	now := old
	now.ExternalName = "vpc-2"
	wantInRestoreTable(t, []rebuild.Row{old}, []rebuild.Row{now}, "once nothing is missing or refused")
}
