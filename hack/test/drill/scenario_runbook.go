package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"function-aws-importer/function/aws/fake"
)

const runbookScope = "--scope=prod-eu"

var shopName = regexp.MustCompile(`shop-\d\d`)

// worstDay follows docs/runbook.md, with the commands that it reads from that page. It has no Secrets and no Argo CD.
func worstDay(ctx context.Context, d *drill) string {
	t, keepReport, against := d.newTerminal(), fromRunbook("> kept.json"), fromRunbook("--against")
	d.startImporter(runbookScope)
	shops := d.launchShops(ctx)
	deleted, doubled, forgotten := shops[0], shops[1], shops[2]
	wantShops(t.run(ctx, 0, fromRunbook("RECOVERABLE")), shops...)
	t.run(ctx, 0, keepReport)

	deadID := meta.GetExternalName(deleted.mrs(ctx)["other"])
	twin := d.cloud.clone(meta.GetExternalName(doubled.mrs(ctx)["here"]))
	d.stopPlane()
	d.cloud.destroy(deadID)
	d.witness.release(deleted.name + "//other")
	d.witness.forbid(deadID)

	check(os.WriteFile(filepath.Join(t.folder, "input.yaml"), []byte(fromRunbook("assumeRoleChain")), 0o600))
	held := t.run(ctx, 0, strings.TrimSpace(fromRunbook("importer list"))+" --input input.yaml")
	for _, a := range shops {
		check(wantTexts(held, a.ids))
	}

	d.startImporter(runbookScope, "--on-not-found=Fail")
	d.startPlane(ctx)
	for _, a := range shops {
		if a != forgotten {
			a.create(ctx)
		}
	}
	for _, a := range shops[3:] {
		a.wantRestored(ctx)
	}
	deleted.wantRefused(ctx, "was deleted on AWS")
	doubled.wantRefused(ctx, twin)
	wantShops(t.run(ctx, 0, fromRunbook("go-template")), deleted, doubled)
	wantShops(t.run(ctx, 1, against), deleted, doubled, forgotten)
	t.wantUnrestored(ctx, "shop-00 here refused", "shop-00 other refused", "shop-01 association refused",
		"shop-01 here refused", "shop-01 other refused", "shop-02 here missing", "shop-02 other missing")

	t.run(ctx, 0, fromRunbook("create=KEY", "xnetwork shop", "xstack "+deleted.name, "KEY", "other"))
	twinARN := cloudResource{kind: vpc, region: "eu-west-1", account: fake.DefaultAccount}.arn(twin)
	t.run(ctx, 0, fromRunbook("ignore=", "xnetwork shop", "xstack "+doubled.name, "ARN1,ARN2", twinARN))
	forgotten.create(ctx)
	deleted.awaitRecoverable(ctx, "WaiverInPlace")
	t.run(ctx, 0, fromRunbook("create-", "xnetwork shop", "xstack "+deleted.name))
	deleted.remember(ctx)
	doubled.wantRestored(ctx)
	forgotten.wantRestored(ctx)
	wantShops(t.run(ctx, 0, fromRunbook("go-template")))
	wantShops(t.run(ctx, 1, against), deleted)
	t.wantUnrestored(ctx, "shop-00 other replaced")
	t.run(ctx, 0, keepReport)
	t.run(ctx, 0, against)

	d.startImporter(runbookScope)
	for _, a := range shops {
		a.wantRestored(ctx)
	}
	if len(deleted.ids) != len(deleted.parts) {
		failf("%s has %v on AWS", deleted.name, deleted.ids)
	}
	return fmt.Sprintf("--against named 3 of %d XRs, and exited 0 after their ways out", len(shops))
}

// launchShops makes 20 XRs in two accounts. Some have a claim, and some a recorded part.
func (d *drill) launchShops(ctx context.Context) (shops []*app) {
	for i := range 20 {
		a := d.newApp(fmt.Sprintf("shop-%02d", i), twoAccounts...)
		a.input = "lookupRole: importer, allowOverrides: true"
		switch i % 5 {
		case 1:
			a.parts = append([]part{{key: "association", kind: association}}, twoAccounts...)
		case 2:
			a.kind, a.namespace = claim, "team-a"
		}
		a.create(ctx)
		shops = append(shops, a)
	}
	for _, a := range shops {
		a.remember(ctx)
	}
	return shops
}

// wantShops fails unless the output names exactly these.
func wantShops(output string, shops ...*app) {
	named := slices.Compact(slices.Sorted(slices.Values(shopName.FindAllString(output, -1))))
	if !slices.EqualFunc(named, shops, func(name string, a *app) bool { return name == a.name }) {
		failf("the output names %v, which are not the %d that it should:\n%s", named, len(shops), output)
	}
}

// wantUnrestored takes the XR, key and status of each row that is not restored, in order.
func (t *terminal) wantUnrestored(ctx context.Context, want ...string) {
	var report struct {
		Restore []struct{ Status, Owner, Key string }
	}
	check(json.Unmarshal([]byte(t.run(ctx, 1, fromRunbook("--against", "--against", "-o json --against"))), &report))
	var got []string
	for _, row := range report.Restore {
		if row.Status != "restored" {
			got = append(got, strings.Join([]string{shopName.FindString(row.Owner), row.Key, row.Status}, " "))
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		failf("--against gave %q in place of %q", got, want)
	}
}
