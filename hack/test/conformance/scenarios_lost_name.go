package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"function-aws-importer/hack/test/conformance/composite"
)

// In these scenarios the provider makes a resource, and its MR never gets the external name.

// createUnsaved stops when AWS has made a VPC, whose id is only in the provider's memory.
func createUnsaved(ctx context.Context, d composite.Definition) (*composite.XR, error) {
	x := composite.New(d)
	if err := x.Round(ctx); err != nil {
		return nil, err
	}
	if name := externalName(x, "vpc"); name != "" {
		return nil, fmt.Errorf("the provider has saved %s already, so nothing can be lost", name)
	}
	return x, wantCreated(x, "vpc", 1)
}

// wantNameMended lets the function find the resource. The provider must not make a second one, and a rebuild must work.
func (w *world) wantNameMended(ctx context.Context, x *composite.XR) error {
	if err := x.Settle(ctx); err != nil {
		return err
	}
	if err := errors.Join(
		wantCreated(x, "vpc", 1),
		wantTag(x, "vpc", tagExternalName, x.Controllers["vpc"].Created[0]),
	); err != nil {
		return err
	}
	_, err := w.wantRebuild(ctx, x)
	return err
}

// pastGracePeriod is a provider that comes back late. For 30 s after a creation it would not believe "not found".
var pastGracePeriod = managed.WithCreationGracePeriod(0)

func restartDuringCreation(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"vpc", "vpc.ec2"})
	if err != nil {
		return "", err
	}
	x, err := createUnsaved(ctx, d)
	if err != nil {
		return "", err
	}
	x.Controllers["vpc"].Restart(pastGracePeriod)
	return "the function, reconciling first, gave the MR the id that the provider lost", w.wantNameMended(ctx, x)
}

func restartWithoutTheStep(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"vpc", "vpc.ec2"})
	if err != nil {
		return "", err
	}
	d.Function = nil
	x, err := createUnsaved(ctx, d)
	if err != nil {
		return "", err
	}
	x.Controllers["vpc"].Restart(pastGracePeriod)
	if err := x.Settle(ctx); err != nil {
		return "", err
	}
	return "the provider made a second VPC", wantCreated(x, "vpc", 2)
}

func noLateInitialize(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"vpc", "vpc.ec2"})
	if err != nil {
		return "", err
	}
	d.Parts[0].Policies = xpv2.ManagementPolicies{
		xpv2.ManagementActionObserve, xpv2.ManagementActionCreate, xpv2.ManagementActionUpdate, xpv2.ManagementActionDelete,
	}
	x, err := createUnsaved(ctx, d)
	if err != nil {
		return "", err
	}
	for range 3 {
		if err := x.Reconcile(ctx); err != nil {
			return "", err
		}
	}
	if saved := externalName(x, "vpc"); saved != "" {
		return "", fmt.Errorf("the provider saved %s by itself, so this shows nothing", saved)
	}
	return "the provider never saved the id; the function did", w.wantNameMended(ctx, x)
}
