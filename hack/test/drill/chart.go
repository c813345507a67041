package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Most scenarios run under two policies from example/install, with a function that has only the drill's flags.
// Those that are about the install or the manual replace that with the chart.

const (
	functionName = "function-aws-importer"
	// A kubelet would pull from the registry, but Crossplane tries too. Nothing listens at this address.
	exampleRegistry, absentRegistry = "registry.example.org", "127.0.0.1:1"
	// exampleValues are those of the manual.
	exampleValues = "scope: prod-eu\nregion: eu-west-1\npackage: " + absentRegistry + "/function-aws-importer:dev\n"
	helmInstall   = "helm upgrade --install importer package/chart --namespace crossplane-system --values importer.yaml"
)

var (
	function      = kind{group: "pkg.crossplane.io", version: "v1", name: "Function"}
	runtimeConfig = kind{group: "pkg.crossplane.io", version: "v1beta1", name: "DeploymentRuntimeConfig"}
)

func standingPolicies() []*object {
	return append(
		readManifests("example/install/overrides-policy.yaml"),
		readManifests("example/install/stale-apply-policy.yaml")...)
}

func (d *drill) applyPolicies(ctx context.Context) {
	for _, o := range standingPolicies() {
		d.applyObject(ctx, o)
	}
}

// newInstallersTerminal has the manual's file of values.
func (d *drill) newInstallersTerminal() *terminal {
	t := d.newTerminal()
	check(os.WriteFile(filepath.Join(t.folder, "importer.yaml"), []byte(exampleValues), 0o600))
	return t
}

// install runs a script that installs or upgrades the chart. It then does what Crossplane and a kubelet would:
// it starts the function with the variables of the runtime config. The drill's own FunctionRevision leads to that process.
func (t *terminal) install(ctx context.Context, script string, flags ...string) {
	if !t.hasChart {
		for _, o := range append(standingPolicies(), function.object("", functionName)) {
			check(client.IgnoreNotFound(t.client.Delete(ctx, o)))
		}
		t.hasChart = true
	}
	t.run(ctx, 0, strings.ReplaceAll(script, exampleRegistry, absentRegistry))
	config, err := t.refresh(ctx, runtimeConfig.object("", functionName))
	check(err)
	t.startImporterWith(envOf(containerAt(config, "spec.deploymentTemplate.spec.template.spec")), flags...)
}

func (d *drill) uninstallChart(ctx context.Context) {
	d.newTerminal().run(ctx, 0, "helm uninstall importer --namespace crossplane-system --ignore-not-found")
	d.hasChart = false
	d.applyPolicies(ctx)
	d.registerFunction(ctx, functionName, d.importerAddress)
	d.startImporter()
}

// containerAt takes the path of a pod's spec.
func containerAt(o *object, path string) (container corev1.Container) {
	check(fieldpath.Pave(o.Object).GetValueInto(path+".containers[0]", &container))
	return container
}

func envOf(container corev1.Container) (env []string) {
	for _, variable := range container.Env {
		env = append(env, variable.Name+"="+variable.Value)
	}
	return env
}

// wantPodAdmitted takes the path of a pod's spec. The namespace enforces the restricted policy.
func (k *kube) wantPodAdmitted(ctx context.Context, o *object, path string) {
	pod := decode("{apiVersion: v1, kind: Pod, metadata: {name: importer, namespace: crossplane-system}}")[0]
	spec, err := fieldpath.Pave(o.DeepCopy().Object).GetValue(path)
	check(err)
	pod.Object["spec"] = spec
	check(fieldpath.Pave(pod.Object).SetString("spec.containers[0].image", "example.org/importer"))
	check(k.client.Create(ctx, pod, client.DryRunAll))
}
