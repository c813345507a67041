package audit

import (
	"bytes"
	"strings"
	"testing"
)

func tableOf(rows []restoreRow, style style) string {
	var out bytes.Buffer
	(&report{Restore: rows}).writeRestore(&out, style)
	return out.String()
}

func TestAMissingClaimIsNotNamedAfterItsLostXR(t *testing.T) {
	out := tableOf([]restoreRow{
		{
			Status:       missing,
			XR:           "xstack.example.org/shop-fvpkm",
			Owner:        "xstack.example.org:team-a/shop",
			Key:          "vpc",
			ExternalName: "vpc-1",
		},
		{Status: missing, XR: "xstack.example.org/depot", Owner: "xstack.example.org:depot", Key: "vpc", ExternalName: "vpc-2"},
	}, style{})
	wantTexts(t, out, "xstack.example.org:team-a/shop  vpc (vpc-1)", "xstack/depot  ")
}

func TestColorsChangeNothingElseInTheTable(t *testing.T) {
	rows := []restoreRow{{Status: held, XR: "a", NeedsPerson: true}, {Status: missing, XR: "b"}, {Status: restored, XR: "c"}}
	plain, colored := tableOf(rows, style{showsAll: true}), tableOf(rows, style{showsAll: true, hasColors: true})
	wantTexts(t, colored, "\x1b[31mheld", "\x1b[33mmissing", "\x1b[32mrestored")
	if bare := strings.NewReplacer("\x1b[31m", "", "\x1b[32m", "", "\x1b[33m", "", "\x1b[0m", "").
		Replace(colored); bare != plain {
		t.Errorf("got:\n%s\nwant:\n%s", bare, plain)
	}
}

func TestNoXRThatNeedsAPersonIsLeftOut(t *testing.T) {
	var rows []restoreRow
	for i := range 100 {
		xr := strings.Repeat("x", i+1)
		rows = append(
			rows,
			restoreRow{Status: refused, XR: xr, Fix: "mend " + xr + ".", NeedsPerson: true},
			restoreRow{Status: missing, XR: xr},
		)
	}
	out := tableOf(rows, style{})
	if strings.Count(out, "mend ") != 100 || !strings.Contains(out, "and 80 more that may only need time") {
		t.Errorf("got:\n%s", out)
	}
}
