package main

import (
	"context"
	"fmt"
	"path/filepath"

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
				d.wantPodAdmitted(ctx, o, "spec.deploymentTemplate.spec.template.spec")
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
