package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// In these scenarios the step is taken out of a Composition, as the runbook describes.

func stepRemoved(ctx context.Context, d *drill) string {
	careless := d.newApp("careless", pair...)
	careless.launchAndRebuild(ctx)
	careless.unwatch()
	careless.input = ""
	careless.create(ctx)
	duplicates := careless.wantDuplicates(ctx)

	a := d.newApp("careful", network...)
	a.launchAndRebuild(ctx)
	d.newTerminal().keepExternalNames(ctx)
	a.input = ""
	a.create(ctx)
	return a.wantRestored(ctx) + " after keep-external-names.sh; without it, " + duplicates
}

// bareRole has no Composition. Its fields are those that would do harm if they fell back to their defaults.
const bareRole = `
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata: {name: by-hand, labels: {example.org/app: by-hand}}
spec:
  deletionPolicy: Orphan
  providerConfigRef: {name: other-account}
  forProvider: {assumeRolePolicy: "{}", description: Applied from Git}`

// additionByHand is what somebody applies on top of a composed VPC.
const additionByHand = `
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: %s, labels: {example.org/team: blue}}
spec:
  forProvider: {region: eu-west-1, cidrBlock: 10.0.0.0/16}`

// appliedClientSide runs the script beside MRs that were applied as kubectl and Argo CD do by default.
func appliedClientSide(ctx context.Context, d *drill) string {
	a, shell := d.newApp("mixed", pair...), d.newTerminal()
	a.launchAndRebuild(ctx)
	composed, bare := a.mrs(ctx)["vpc"], role.object("", "by-hand")
	for _, manifest := range []string{bareRole, fmt.Sprintf(additionByHand, composed.GetName())} {
		shell.run(ctx, 0, "kubectl apply -f - <<'END'"+manifest+"\nEND")
	}
	await(ctx, func() (err error) {
		if bare, err = d.refresh(ctx, bare); err == nil && conditionOf(bare, "Ready").Status != metav1.ConditionTrue {
			return fmt.Errorf("the role %s is not ready", bare.GetName())
		}
		return err
	})
	composed = a.mrs(ctx)["vpc"]

	shell.keepExternalNames(ctx)
	d.wantOnlyOwnersAdded(ctx, bare)
	d.wantOnlyOwnersAdded(ctx, composed, "keep-external-names")
	if again := shell.keepExternalNames(ctx); !strings.Contains(again, "second owner: 0.") {
		failf("the second run had work to do: %s", again)
	}
	a.input = ""
	a.create(ctx)
	return a.wantRestored(ctx) + "; a bare MR and a composed one kept what kubectl had applied"
}

func (t *terminal) keepExternalNames(ctx context.Context) string {
	script, err := filepath.Abs("example/keep-external-names.sh")
	check(err)
	return t.run(ctx, 0, "'"+script+"'")
}

// wantOnlyOwnersAdded fails unless the object is as it was before, but for these further field managers.
func (k *kube) wantOnlyOwnersAdded(ctx context.Context, before *object, added ...string) {
	after, err := k.refresh(ctx, before)
	check(err)
	content := func(o *object) *object {
		o = o.DeepCopy()
		o.SetManagedFields(nil)
		o.SetResourceVersion("")
		return o
	}
	managers := func(o *object, names ...string) []string {
		for _, entry := range o.GetManagedFields() {
			names = append(names, entry.Manager)
		}
		return slices.Sorted(slices.Values(names))
	}
	if diff := cmp.Diff(content(before), content(after)) + cmp.Diff(managers(before, added...), managers(after)); diff != "" {
		failf("the %s %s has changed (-want +got):\n%s", before.GetKind(), before.GetName(), diff)
	}
}
