package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// In these scenarios the step is taken out with no preparation, and only a policy of example/install keeps the names.

const (
	validatingPolicy = "example/install/keep-names-policy.yaml"
	mutatingPolicy   = "example/install/keep-names-mutating-policy.yaml"
)

func revertRefused(ctx context.Context, d *drill) string {
	a := d.newApp("revert-refused", pair...)
	defer a.rebuildUnder(ctx, validatingPolicy)()
	a.input = ""
	a.create(ctx)
	a.awaitEvent(ctx, "ComposeResources", "keep-external-names.sh")
	await(ctx, func() error {
		xr, err := a.xr(ctx)
		return errors.Join(err, wantTexts(conditionOf(xr, "Synced").Message, []string{"Unsynced resources", "vpc", "group"}))
	})
	d.newTerminal().keepExternalNames(ctx)
	a.nudge(ctx)
	a.awaitTrue(ctx, "Synced")
	return "the XR was unsynced, and said why; " + a.wantRestored(ctx) + " after keep-external-names.sh"
}

func revertMended(ctx context.Context, d *drill) (seen string) {
	for i, policies := range [][]string{{mutatingPolicy}, {mutatingPolicy, validatingPolicy}} {
		func() {
			a := d.newApp(fmt.Sprint("revert-mended-", i), pair...)
			defer a.rebuildUnder(ctx, policies...)()
			a.input = ""
			a.create(ctx)
			seen = a.wantRestored(ctx)
			a.awaitTrue(ctx, "Synced")
		}()
	}
	return seen + " and a synced XR, with and without the validating policy"
}

// rebuildUnder launches the app, and rebuilds it while the policies are in force. It returns a function that removes them.
func (a *app) rebuildUnder(ctx context.Context, files ...string) (remove func()) {
	a.launch(ctx)
	var objects []*object
	for _, file := range files {
		objects = append(objects, readManifests(file)...)
	}
	for _, o := range objects {
		a.applyObject(ctx, o)
	}
	a.awaitGuarded(ctx, true)
	if a.isGuardedFrom(ctx, "kubectl-annotate") {
		failf("a person can't remove a name")
	}
	a.rebuild(ctx)
	return func() {
		ctx, cancel := context.WithTimeout(a.life, time.Minute)
		defer cancel()
		for _, o := range objects {
			check(a.client.Delete(ctx, o))
		}
		a.awaitGuarded(ctx, false)
	}
}

// awaitGuarded is needed because the API server takes a moment to notice a policy.
func (a *app) awaitGuarded(ctx context.Context, want bool) {
	await(ctx, func() error {
		if a.isGuardedFrom(ctx, "apiextensions.crossplane.io/composed/drill") != want {
			return fmt.Errorf("the API server has not noticed the policies' change, to guarded=%t", want)
		}
		return nil
	})
}

// isGuardedFrom has the field manager remove an MR's name in a dry run.
func (a *app) isGuardedFrom(ctx context.Context, manager client.FieldOwner) (isGuarded bool) {
	await(ctx, func() error {
		mr := a.mrs(ctx)["vpc"]
		if mr == nil {
			return errors.New("the VPC has no MR")
		}
		err := a.client.Patch(ctx, mr, mergePatch(annotating(meta.AnnotationKeyExternalName, "")), manager, client.DryRunAll)
		if isGuarded = meta.GetExternalName(mr) != ""; kerrors.IsInvalid(err) {
			return nil
		}
		return err
	})
	return isGuarded
}

// readManifests gives a mutating policy the version that Kubernetes 1.34 has, as the comment in its file says.
func readManifests(file string) []*object {
	manifests, err := os.ReadFile(file)
	check(err)
	objects := decode(string(manifests))
	for _, o := range objects {
		if strings.HasPrefix(o.GetKind(), "MutatingAdmissionPolicy") {
			o.SetAPIVersion("admissionregistration.k8s.io/v1beta1")
		}
	}
	return objects
}
