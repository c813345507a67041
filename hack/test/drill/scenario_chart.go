package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// badValues are flags for Helm, each with a part of the error that it must give.
var badValues = map[string]string{
	"--set 'args={--on-not-found=Create}'":   "Remove it from args",
	"--set scope=":                           "/scope",
	"--set-literal 'scope=<name>'":           "/scope",
	"--set region=europe":                    "/region",
	"--set restor=true":                      "restor",
	"--set 'otherScopes={staging,prod-eu}'":  "own scope",
	"--set env.IMPORTER_ON_NOT_FOUND=Create": "use the value restore",
}

// deployer is a GitOps tool that may do anything, and applies what tenants write.
const deployer = `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: deployer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: deployer, namespace: team-a}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: developer}
rules: [{apiGroups: [example.org], resources: ["*"], verbs: ["*"]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: developer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: developer}
subjects: [{kind: User, name: developer}]`

func chartInstalled(ctx context.Context, d *drill) string {
	t := d.newInstallersTerminal()
	for flags, want := range badValues {
		check(wantTexts(t.run(ctx, 1, helmInstall+" "+flags+" 2>&1"), []string{want}))
	}
	check(wantTexts(t.run(ctx, 1, "helm install importer package/chart 2>&1"), []string{"missing properties 'scope'"}))
	const role = "arn:aws:iam::111122223333:role/importer"
	t.install(ctx, helmInstall+" --set roleARN="+role)
	check(
		wantTexts(
			t.run(ctx, 0, "kubectl get deploymentruntimeconfig "+functionName+" -o yaml"),
			[]string{"eks.amazonaws.com/role-arn: " + role},
		),
	)
	a := d.newApp("charted", pair...)
	a.input = inRegion
	a.launch(ctx)
	a.awaitTag(ctx, "vpc", "crossplane-scope", "prod-eu")
	a.awaitGuarded(ctx, true)

	d.apply(ctx, deployer)
	annotateAs := func(user, key string) error {
		return d.as(user).client.Patch(ctx, a.top(), mergePatch(annotating(key, "vpc")), client.DryRunAll)
	}
	wantKeptFromTenants := func(key string) {
		for _, user := range []string{"developer", "system:serviceaccount:team-a:deployer"} {
			await(ctx, func() error { return wantTexts(fmt.Sprint(annotateAs(user, key)), []string{"only people who may"}) })
		}
	}
	wantKeptFromTenants(annotationImport)
	check(annotateAs("developer", annotationCreate))

	t.install(ctx, helmInstall+" --set restore=true,audit.enabled=true,policies.operatorGroups=null")
	wantKeptFromTenants(annotationCreate)
	check(wantTexts(t.run(ctx, 0, "kubectl get cronjobs --all-namespaces -o yaml"), []string{"suspend: true"}))
	a.rebuild(ctx)
	unknown := d.newApp("uncharted", part{key: "vpc", kind: vpc})
	unknown.input = inRegion
	unknown.create(ctx)
	unknown.wantRefused(ctx, "onNotFound is Fail")
	// This person is in no group, but may change the function's settings.
	check(d.as("operator").patch(ctx, unknown.top(), annotating(annotationCreate, "vpc")))
	unknown.awaitManaged(ctx, "vpc")
	return fmt.Sprintf(
		"no scope and %d bad values refused; restore=true refused a new VPC until an administrator, and nobody else, allowed it",
		len(badValues),
	)
}

func stepAppended(ctx context.Context, d *drill) string {
	d.newInstallersTerminal().install(ctx, helmInstall+" --set policies.appendStep=true")
	a := d.newApp("appended", pair...)
	a.input, a.omitsStep = inRegion, true
	wantSteps := func(want ...string) {
		await(ctx, func() error {
			a.compose(ctx, nil, a.parts)
			if got := a.steps(ctx); !slices.Equal(got, want) {
				return fmt.Errorf("the pipeline has the steps %v in place of %v", got, want)
			}
			return nil
		})
	}
	const patcher, appended = "function-patch-and-transform", "appended-aws-importer"
	wantSteps(patcher, appended)
	a.launch(ctx)
	seen := a.rebuild(ctx)

	const later = `[{"op": "add", "path": "/spec/pipeline/-", "value": {"step": "later", "functionRef": {"name": "other"}}}]`
	order := d.newTerminal().run(ctx, 0,
		"kubectl patch composition "+a.composition()+
			" --dry-run=server --type=json -o 'jsonpath={.spec.pipeline[*].step}' --patch '"+later+"'")
	check(wantTexts(order, []string{patcher + " later " + appended}))
	a.omitsStep = false
	wantSteps(patcher, functionName)
	a.omitsStep = true
	wantSteps(patcher, appended)
	a.wantRestored(ctx)
	return seen + " with no step in Git; the step stays last, gives way to a written one, and returns after a revert"
}

func (a *app) steps(ctx context.Context) (names []string) {
	composition, err := a.refresh(
		ctx,
		kind{group: compositionRevision.group, version: "v1", name: "Composition"}.object("", a.composition()),
	)
	check(err)
	var pipeline []struct {
		Step string `json:"step"`
	}
	check(fieldpath.Pave(composition.Object).GetValueInto("spec.pipeline", &pipeline))
	for _, s := range pipeline {
		names = append(names, s.Step)
	}
	return names
}

func dataLossDenied(ctx context.Context, d *drill) string {
	d.newInstallersTerminal().install(ctx, helmInstall+" --set policies.denyDataLoss=true")
	const allowed = `, aws-importer.fn.wellhub.cloud/allow-data-loss: "true"`
	cases := []struct {
		kind              kind
		spec, annotations string
		isDenied          bool
	}{
		{kind: database, isDenied: true},
		{kind: database, spec: "deletionPolicy: Orphan, managementPolicies: [Observe, Delete]", isDenied: true},
		{kind: database, spec: "deletionPolicy: Orphan"},
		{kind: database, spec: "managementPolicies: [Observe, Create, Update, LateInitialize]"},
		{kind: database, annotations: allowed},
		{kind: vpc},
	}
	for i, c := range cases {
		metadata := fmt.Sprintf(`{name: data-%d, annotations: {crossplane.io/paused: "true"%s}}`, i, c.annotations)
		mr := decode(mapping("apiVersion: "+c.kind.apiVersion(), "kind: "+c.kind.name, "metadata: "+metadata,
			"spec: "+mapping("forProvider: {region: eu-west-1}", c.spec)))[0]
		d.applyObject(ctx, mr)
		// The first case also waits for the API server to notice the policy.
		await(ctx, func() error {
			err := d.client.Delete(ctx, mr, client.DryRunAll)
			if c.isDenied && (!kerrors.IsInvalid(err) || !strings.Contains(err.Error(), "would destroy")) {
				return fmt.Errorf("deleting a %s with the spec {%s} was not denied: %s", c.kind.name, c.spec, fmt.Sprint(err))
			} else if c.isDenied {
				return nil
			}
			return err
		})
	}
	return fmt.Sprintf("of %d deletions, the 2 that would destroy a database were denied", len(cases))
}
