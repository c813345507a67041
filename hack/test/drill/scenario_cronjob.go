package main

import (
	"context"
	"path/filepath"
	"strings"
)

// viewRoles stand in for those that Crossplane's RBAC manager makes for each XRD and provider.
const viewRoles = `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: view-xrs-and-mrs, labels: {rbac.crossplane.io/aggregate-to-view: "true"}}
rules: [{apiGroups: [example.org, aws.upbound.io, aws.m.upbound.io, $GROUPS], resources: ["*"], verbs: [get, list, watch]}]`

// auditCronJob runs the container's command with its service account's token, since the drill can run no pod.
func auditCronJob(ctx context.Context, d *drill) string {
	const podSpec = "spec.jobTemplate.spec.template.spec"
	t := d.newInstallersTerminal()
	t.install(ctx, helmInstall+" --set audit.enabled=true")
	safe := d.newApp("audited", pair...)
	safe.input = inRegion
	safe.launch(ctx)

	cronJob, err := d.refresh(
		ctx,
		kind{group: "batch", version: "v1", name: "CronJob"}.object("crossplane-system", "aws-importer-audit"),
	)
	check(err)
	d.wantPodAdmitted(ctx, cronJob, podSpec)
	t.run(ctx, 0, `cp "$KUBECONFIG" pod.kubeconfig
token=$(kubectl create token --namespace crossplane-system `+textAt(cronJob, podSpec+".serviceAccountName")+`)
kubectl --kubeconfig pod.kubeconfig config set-credentials drill --token "$token"`)
	container := containerAt(cronJob, podSpec)
	words := append(append(envOf(container), functionName), container.Args...)
	job := "KUBECONFIG=pod.kubeconfig " + strings.Join(words, " ") + " 2>&1"
	check(wantTexts(t.run(ctx, 2, job), []string{"you may not list", "crossplane-view"}))

	// The role crossplane-view, and its rules for Crossplane's own kinds, are the real ones.
	crossplanesChart := filepath.Join(d.crossplaneCRDs, "../charts/crossplane")
	d.apply(
		ctx,
		t.run(ctx, 0, "helm template '"+crossplanesChart+"' --show-only templates/rbac-manager-managed-clusterroles.yaml"),
	)
	var groups []string
	for _, k := range managedKinds {
		groups = append(groups, k.group)
	}
	d.apply(ctx, strings.Replace(viewRoles, "$GROUPS", strings.Join(groups, ", "), 1))
	await(ctx, func() error { return attempt(func() { t.run(ctx, 0, job) }) })

	atRisk := d.newApp("unaudited", pair...)
	atRisk.input = ""
	atRisk.launch(ctx)
	check(wantTexts(t.run(ctx, 1, job), append([]string{`"scope": "prod-eu"`, "would-be-duplicated"}, atRisk.ids...)))
	t.run(ctx, 1, "KUBECONFIG=pod.kubeconfig kubectl auth can-i get secrets --all-namespaces")
	return "admitted as restricted; exit 2 without crossplane-view, 0 with it, and 1 with a report that shows a risk"
}
