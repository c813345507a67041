package main

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const auditAccount = "system:serviceaccount:crossplane-system:aws-importer-audit"

// auditCronJob runs the example's scripts in a plain shell, since the drill can run no pod.
func auditCronJob(ctx context.Context, d *drill) string {
	atRisk := d.newApp("audited", pair...)
	atRisk.input = ""
	atRisk.launch(ctx)

	manifests, err := os.ReadFile("example/audit-cronjob.yaml")
	check(err)
	objects := decode(string(manifests))
	rbac, cronJob := objects[:len(objects)-1], objects[len(objects)-1]
	pod := decode("{apiVersion: v1, kind: Pod, metadata: {name: audit, namespace: crossplane-system}}")[0]
	pod.Object["spec"], err = fieldpath.Pave(cronJob.Object).GetValue("spec.jobTemplate.spec.template.spec")
	check(err)
	get := strings.Replace(textAt(pod, "spec.initContainers[1].args[0]"), "kubectl", "kubectl --as="+auditAccount, 1)
	audit := strings.TrimPrefix(textAt(pod, "spec.initContainers[2].args[0]"), "/")
	for _, o := range []*object{cronJob, pod} {
		check(d.client.Create(ctx, o, client.DryRunAll))
	}

	t := d.newTerminal()
	t.env = slices.Concat(t.env, []string{"IMPORTER_SCOPE=prod-eu"})
	check(wantTexts(t.run(ctx, 1, "exec 2>&1; "+get), []string{"Forbidden"}))
	// The input is now empty, so there is no report to keep.
	t.run(ctx, 1, audit)

	for _, o := range rbac {
		d.applyObject(ctx, o)
	}
	await(ctx, func() error { return attempt(func() { t.run(ctx, 0, get) }) })
	t.run(ctx, 0, audit)
	check(wantTexts(t.run(ctx, 0, "cat report.json"), append([]string{"would-be-duplicated"}, atRisk.ids...)))
	return "valid and restricted; forbidden without its RBAC; a report that shows a risk is kept"
}
