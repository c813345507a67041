package main

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// installManifests has the API server validate what users apply, and admit the pod under the restricted policy.
func installManifests(ctx context.Context, d *drill) string {
	install, _ := filepath.Glob("example/install/*.yaml")
	input, _ := filepath.Glob("package/input/*.yaml")
	dryRun := []client.ApplyOption{client.FieldOwner("user"), client.ForceOwnership, client.DryRunAll}
	objects, pods := 0, 0
	for _, file := range append(install, input...) {
		for _, o := range readManifests(file) {
			objects++
			if o.GetKind() == "DeploymentRuntimeConfig" {
				pods++
				check(d.client.Create(ctx, podOf(o), client.DryRunAll))
			}
			if err := d.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(o), dryRun...); err != nil {
				failf("%s: %w", file, err)
			}
		}
	}
	if pods == 0 {
		failf("example/install has no DeploymentRuntimeConfig")
	}
	return fmt.Sprintf("%d objects valid, %d pods admitted as restricted", objects, pods)
}

func podOf(runtimeConfig *object) *object {
	pod := decode("{apiVersion: v1, kind: Pod, metadata: {name: importer, namespace: crossplane-system}}")[0]
	spec, err := fieldpath.Pave(runtimeConfig.Object).GetValue("spec.deploymentTemplate.spec.template.spec")
	check(err)
	check(fieldpath.Pave(pod.Object).SetValue("spec", spec))
	check(fieldpath.Pave(pod.Object).SetString("spec.containers[0].image", "example.org/importer"))
	return pod
}
