package main

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"function-aws-importer/function/aws/fake"
)

// These scenarios are the recipes of docs/moving.md, step by step: change both together.
// Each recipe ends with a rebuild that lacks the move's settings, to show that they can go.

const (
	annotationAdopt     = "aws-importer.fn.wellhub.cloud/adopt"
	annotationFormerKey = "aws-importer.fn.wellhub.cloud/former-key"
)

// recorded has a part that is found by its own tags, and two that are found by the records on it.
var recorded = []part{{key: "vpc", kind: vpc}, {key: "role", kind: role}, {key: "association", kind: association}}

// makeInTerraform makes the part's resource with no MR, and holds its MR to that id from the start.
func (a *app) makeInTerraform(p part, tags map[string]string, chosen settings) (id string) {
	slot := a.slot(p.key)
	resource := cloudResource{kind: p.kind, account: fake.DefaultAccount, region: "eu-west-1", slot: slot, tags: tags}
	resource.settings = settings{}
	for _, f := range fieldsOf[p.kind] {
		resource.settings[f.path] = f.byDefault
	}
	maps.Copy(resource.settings, chosen)
	id = a.cloud.create(resource, "")
	if a.names == nil {
		a.names = map[string]string{}
	}
	a.names[slot], a.ids = id, a.cloud.ids(a.name)
	a.witness.insist(slot, id)
	return id
}

// awaitMoved waits until the tag is on every part that has tags, and wants the same ids.
func (a *app) awaitMoved(ctx context.Context, key, value string) {
	for _, p := range a.parts {
		if p.kind != layer && !p.kind.untagged {
			a.awaitTag(ctx, p.key, key, value)
		}
	}
	a.wantRestored(ctx)
}

func fromTerraform(ctx context.Context, d *drill) string {
	// People give one Name to a VPC and all that is in it.
	theirs := map[string]string{"Name": "legacy", "CostCenter": "42", "ManagedBy": "terraform"}
	a := d.newClaim("terraform", slices.Clone(pair)...)
	a.makeInTerraform(a.parts[0], theirs, settings{fieldTenancy: "dedicated"})
	a.makeInTerraform(a.parts[1], theirs, settings{"description": "Not in the spec"})
	for i := range a.parts {
		a.parts[i].annotations = map[string]string{annotationAdopt: "Name=legacy"}
	}
	a.parts[0].fields, a.parts[1].fields = fieldTenancy+": default", `tags: {Name: legacy, CostCenter: "42"}`
	a.create(ctx)
	a.wantHeld(ctx, "vpc", `"vpc": the import would change`, fieldTenancy, `"group": the import would change "tags"`)
	a.awaitEvent(ctx, "Held", `AWS has "dedicated"`, `AWS has {"ManagedBy":"terraform"}`)
	for _, id := range a.ids {
		if live, _ := d.cloud.read(id); !maps.Equal(live.tags, theirs) {
			failf("the hold let the tags of %s change to %v", id, live.tags)
		}
	}

	// The VPC's spec is mended, and the group's difference is accepted.
	a.parts[0].fields = fieldTenancy + `: dedicated, tags: {Name: legacy, CostCenter: "42", ManagedBy: terraform}`
	a.create(ctx)
	a.awaitManaged(ctx, "vpc")
	a.wantHeld(ctx, "group", "Holding 1 resource")
	a.waive(ctx)
	a.awaitMoved(ctx, "crossplane-owner", "xstack.example.org:team-a/terraform")
	a.awaitMoved(ctx, "CostCenter", "42")
	a.awaitTag(ctx, "vpc", "ManagedBy", "terraform")
	a.awaitTag(ctx, "group", "ManagedBy", "")

	for i := range a.parts {
		a.parts[i].annotations = nil
	}
	a.create(ctx)
	return "held, naming a field and a tag; one spec mended and one accepted; then " + a.rebuild(ctx)
}

func blueToGreen(ctx context.Context, d *drill) string {
	a := d.newClaim("handed-over", recorded...)
	a.input = inRegion
	d.startImporter("--scope=blue")
	a.launch(ctx)

	d.stopPlane()
	d.startImporter("--scope=green", "--former-scope=blue", "--on-not-found=Fail")
	d.startPlane(ctx)
	a.create(ctx)
	a.awaitMoved(ctx, "crossplane-scope", "green")

	d.startImporter("--scope=green")
	return a.rebuild(ctx) + ", now tagged green"
}

func keyRenamed(ctx context.Context, d *drill) string {
	a := d.newApp("rekeyed", append([]part{{key: "named", kind: group, name: "rekeyed"}}, recorded...)...)
	a.input = withRegion
	a.launch(ctx)

	a.renameKeys(ctx)
	a.awaitTag(ctx, "named", "crossplane-resource", "securitygroup.ec2/new-named")
	a.awaitTag(ctx, "vpc", "crossplane-resource", "vpc.ec2/new-vpc")
	a.wantRestored(ctx)

	for i := range a.parts {
		a.parts[i].annotations = nil
	}
	a.create(ctx)
	return a.rebuild(ctx) + ", for a named, a generated and two recorded ones"
}

// keyRenamedTooSoon has MRs that don't keep their resource, which Crossplane would delete with the old key's MR.
func keyRenamedTooSoon(ctx context.Context, d *drill) (seen string) {
	generated := d.newApp("hasty", part{key: "group", kind: group, deletes: true})
	named := d.newApp("hasty-named", part{key: "group", kind: group, name: "hasty-named", deletes: true})
	for _, a := range []*app{generated, named} {
		a.launch(ctx)
		a.renameKeys(ctx)
		a.awaitRecoverable(ctx, "Refused")
		a.whileMRLingers(ctx, "group", func() { a.followAdvice(ctx, d.newTerminal(), "Synced") })
		a.awaitRecoverable(ctx, "Recoverable")
		a.awaitTag(ctx, "group", "crossplane-resource", "securitygroup.ec2/new-group")
		seen = a.wantRestored(ctx)
	}
	return "refused; " + seen + " after the advised command, while the old MR lingered"
}

// keyRenamedWithNewPolicy has no hold for its import. Crossplane applies the new policy to the old MR, which has the same name.
func keyRenamedWithNewPolicy(ctx context.Context, d *drill) string {
	a := d.newApp("repolicied", part{key: "group", kind: group, name: "repolicied"})
	a.input += ", onImport: Manage"
	a.launch(ctx)

	a.parts[0].deletes = true
	a.whileMRLingers(ctx, "group", func() { a.renameKeys(ctx) })
	a.awaitRecoverable(ctx, "Recoverable")
	return a.wantRestored(ctx) + ", although the new key's policy is to delete"
}

// keyRenamedWithNoRecord has a resource whose id only its MR knows, and the new MR can't exist until that one is gone.
func keyRenamedWithNoRecord(ctx context.Context, d *drill) string {
	a := d.newApp("unrecorded", part{key: "association", kind: association, name: "unrecorded"})
	a.input = withOverrides
	a.create(ctx)
	a.awaitManaged(ctx, "association")
	a.names = map[string]string{a.slot("association"): meta.GetExternalName(a.mrs(ctx)["association"])}
	a.ids = d.cloud.ids(a.name)

	a.renameKeys(ctx)
	a.awaitRecoverable(ctx, "Refused")
	a.whileMRLingers(ctx, "association", func() { a.followAdvice(ctx, d.newTerminal(), "Synced") })
	a.awaitRecoverable(ctx, "Recoverable")
	return "refused; " + a.wantRestored(ctx) + " after the advised command"
}

func (a *app) renameKeys(ctx context.Context) {
	for i, p := range a.parts {
		a.parts[i].key, a.parts[i].firstKey = "new-"+p.key, p.key
		a.parts[i].annotations = map[string]string{annotationFormerKey: p.key}
	}
	a.create(ctx)
}

func claimRenamed(ctx context.Context, d *drill) string {
	a := d.newClaim("old-name", append([]part{nest("data", pair...)}, recorded...)...)
	a.input = withOverrides
	a.launch(ctx)
	owner, nestedOwner := tagOf(a.mrs(ctx)["vpc"], "crossplane-owner"), tagOf(a.mrs(ctx)["data.vpc"], "crossplane-owner")
	a.input += neverCreating
	a.create(ctx)
	a.deleteXR(ctx)

	a.namespace, a.newName, a.annotations = "team-b", "new-name", map[string]string{annotationFormerly: owner}
	a.create(ctx)
	nested := a.awaitRefusedLayer(ctx)
	d.annotate(ctx, nested, annotationFormerly, nestedOwner)
	for _, p := range pair {
		a.awaitTag(ctx, "data."+p.key, "crossplane-owner", "xlayer.example.org:team-b/new-name:xstack.example.org/data")
	}
	a.awaitMoved(ctx, "crossplane-owner", "xstack.example.org:team-b/new-name")

	d.annotate(ctx, nested, annotationFormerly, "")
	a.annotations, a.input = nil, withOverrides
	a.create(ctx)
	return a.rebuild(ctx) + " under another name, in another namespace, the nested XR's too"
}

func (a *app) awaitRefusedLayer(ctx context.Context) (refused *object) {
	await(ctx, func() error {
		layers, err := a.list(ctx, layer)
		for _, refused = range layers {
			if conditionOf(refused, "Recoverable").Reason == "Refused" {
				return nil
			}
		}
		return cmp.Or(err, errors.New("no nested XR is refused"))
	})
	return refused
}

func kindRenamed(ctx context.Context, d *drill) string {
	a := d.newApp("rekinded", append([]part{nest("data", recorded...)}, recorded...)...)
	a.input = withRegion
	a.launch(ctx)
	a.deleteXR(ctx)

	a.kind = platform
	a.input = withRegion + neverCreating + ", migrateFrom: {compositeKind: xstack.example.org}"
	a.layerInput = withRegion + neverCreating + ", migrateFrom: {parentKind: xstack.example.org}"
	a.create(ctx)
	a.awaitTag(ctx, "data.vpc", "crossplane-owner", "xlayer.example.org:rekinded:xplatform.example.org/data")
	a.awaitMoved(ctx, "crossplane-owner", "xplatform.example.org:rekinded")

	a.input, a.layerInput = withRegion, ""
	a.create(ctx)
	return a.rebuild(ctx) + ", the nested XR's too"
}

func v1ToV2(ctx context.Context, d *drill) string {
	parts := []part{{key: "group", kind: group}, {key: "role", kind: role}}
	claimed, unclaimed := d.newClaim("v2-claimed", parts...), d.newApp("v2-unclaimed", parts...)
	for _, a := range []*app{claimed, unclaimed} {
		a.input = withRegion
		a.launch(ctx)
		a.deleteXR(ctx)

		a.becomeNamespaced("team-a")
		a.input = withOverrides + neverCreating + ", migrateFrom: {compositeKind: xstack.example.org}"
		if a.create(ctx); a == unclaimed {
			a.wantRefused(ctx, annotationFormerly, "xstack.example.org:v2-unclaimed")
			a.annotate(ctx, a.top(), annotationFormerly, "xstack.example.org:v2-unclaimed")
		}
		a.awaitMoved(ctx, "crossplane-owner", "teamstack.example.org:team-a/"+a.name)

		a.annotate(ctx, a.top(), annotationFormerly, "")
		a.input = withRegion
		a.create(ctx)
	}
	return claimed.rebuild(ctx) + " for a claim; with no claim, refused until formerly, then " + unclaimed.rebuild(ctx)
}

// becomeNamespaced changes the app's kinds to Crossplane v2's, and holds the new MRs to the old ones' names.
func (a *app) becomeNamespaced(namespace string) {
	a.kind, a.namespace, a.parts = teamStack, namespace, slices.Clone(a.parts)
	for i, p := range a.parts {
		a.parts[i].kind = p.kind.inNamespace()
	}
	names := map[string]string{}
	for slot, name := range a.names {
		slot = strings.Replace(slot, "//", "/"+namespace+"/", 1)
		names[slot] = name
		a.witness.insist(slot, name)
	}
	a.names = names
}
