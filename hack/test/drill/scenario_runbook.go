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
)

var shopName = regexp.MustCompile(`shop-\d\d`)

// bareVPC has no Composition, and Git doesn't have its external name.
const bareVPC = `# Applied from Git.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: bare, labels: {example.org/app: bare}}
spec:
  deletionPolicy: Orphan
  forProvider: {region: eu-west-1}
`

// worstDay follows docs/runbook.md, with the commands that it reads from that page and from their output.
// It has no Secrets and no Argo CD.
func worstDay(ctx context.Context, d *drill) string {
	t, keepReport, install := d.newInstallersTerminal(), fromRunbook("> kept.json"), fromRunbook("importer.yaml\n")
	// An XR that nobody applies is awaited for two minutes.
	against := fromRunbook("--against", "--wait", "--wait --patience=10s")
	t.install(ctx, install)
	shops := d.launchShops(ctx)
	deleted, doubled, forgotten := shops[0], shops[1], shops[2]
	check(os.WriteFile(filepath.Join(t.folder, "vpc.yaml"), []byte(bareVPC), 0o600))
	t.run(ctx, 0, "kubectl apply -f vpc.yaml && kubectl wait --for=condition=Ready -f vpc.yaml")
	check(wantTexts(t.run(ctx, 1, fromRunbook("audit\n")), []string{"44 of 45 safe", "fill"}))
	t.run(ctx, 1, keepReport)

	deadID := meta.GetExternalName(deleted.mrs(ctx)["other"])
	twin := d.cloud.clone(meta.GetExternalName(doubled.mrs(ctx)["here"]))
	d.stopPlane()
	d.cloud.destroy(deadID)
	d.witness.release(deleted.name + "//other")
	d.witness.forbid(deadID)
	held := t.run(ctx, 0, fromRunbook("importer list"))
	for _, a := range shops {
		check(wantTexts(held, a.ids))
	}

	d.startPlane(ctx)
	t.install(ctx, fromRunbook("restore=true"))
	for _, a := range shops {
		if a != forgotten {
			a.create(ctx)
		}
	}
	t.run(ctx, 0, fromRunbook("importer fill"))
	for _, a := range shops[3:] {
		a.wantRestored(ctx)
	}
	deleted.wantRefused(ctx, "was deleted on AWS")
	doubled.wantRefused(ctx, twin)
	advice := t.run(ctx, 1, against)
	wantShops(advice, deleted, doubled, forgotten)
	t.wantUnrestored(ctx, "shop-00 here refused", "shop-00 other refused", "shop-01 association refused",
		"shop-01 here refused", "shop-01 other refused", "shop-02 here missing", "shop-02 other missing")

	t.run(ctx, 0, advisedCommand(advice, deleted, "create"))
	t.run(ctx, 0, advisedCommand(advice, doubled, "import"))
	forgotten.create(ctx)
	wantShops(t.run(ctx, 1, against), deleted)
	t.wantUnrestored(ctx, "shop-00 other replaced")
	t.run(ctx, 0, fromRunbook("create-", "xnetwork shop", "xstack "+deleted.name))
	t.run(ctx, 0, fromRunbook("create-", "xnetwork shop", "xstack "+doubled.name, "create-", "import-"))
	deleted.remember(ctx)
	// The twin is still on AWS, so one XR is at risk.
	t.run(ctx, 1, keepReport)
	t.run(ctx, 0, against)

	t.install(ctx, install)
	for _, a := range shops {
		a.wantRestored(ctx)
	}
	if bare := d.cloud.ids("bare"); len(deleted.ids) != len(deleted.parts) || len(bare) != 1 {
		failf("%s has %v on AWS, and the bare MR has %v", deleted.name, deleted.ids, bare)
	}
	return fmt.Sprintf(
		"--against named 3 of %d XRs, and exited 0 after its own commands; fill brought back a bare VPC",
		len(shops),
	)
}

// advisedCommand returns the command in the output that sets the annotation on the XR.
func advisedCommand(output string, a *app, annotation string) string {
	command := regexp.MustCompile(`kubectl annotate \S+ ` + a.name + ` .*/` + annotation + `=.*`).FindString(output)
	if command == "" {
		failf("no command sets %s on %s:\n%s", annotation, a.name, output)
	}
	return command
}

// launchShops makes 20 XRs in two accounts. Some have a claim, and some a recorded part.
func (d *drill) launchShops(ctx context.Context) (shops []*app) {
	for i := range 20 {
		a := d.newApp(fmt.Sprintf("shop-%02d", i), twoAccounts...)
		a.input = "lookupRole: importer"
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
	check(json.Unmarshal([]byte(t.run(ctx, 1, fromRunbook("--against", "--wait", "-o json"))), &report))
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
