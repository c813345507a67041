package main

import (
	"context"
	"errors"
	"fmt"
	"maps"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"function-aws-importer/hack/test/conformance/composite"
)

// In these scenarios the Terraform provider makes a resource alone, so only its ARN gives its external name.

// observeAdopted has an XR adopt what Terraform made of these arguments, which must set the tag Name to the XR's name.
func observeAdopted(ctx context.Context, w *world, name, kind, arguments string) (*composite.XR, error) {
	made, err := w.createAlone(ctx, w.data.Types[kind], arguments)
	if err != nil {
		return nil, err
	}
	d, err := w.define(name, use{mainKey, kind})
	if err != nil {
		return nil, err
	}
	part := &d.Parts[0]
	part.Tags, part.Policies = made.Tags(), xpv2.ManagementPolicies{xpv2.ManagementActionObserve}
	part.Annotations = map[string]string{"aws-importer.fn.wellhub.cloud/adopt": "Name=" + name}
	x, err := settle(ctx, d)
	if err != nil {
		return nil, err
	}
	if err := wantImported(x, mainKey, made.Text("id")); err != nil {
		return nil, err
	}
	if tags := x.MRs[mainKey].Status.AtProvider.Tags(); !maps.Equal(tags, made.Tags()) {
		return nil, fmt.Errorf("observing changed its tags to %v", tags)
	}
	return x, nil
}

func adoptFromTerraform(ctx context.Context, w *world, name string) (string, error) {
	x, err := observeAdopted(ctx, w, name, "vpc.ec2", fmt.Sprintf(`{"cidr_block": "10.0.0.0/16", "tags": {"Name": %q}}`, name))
	if err != nil {
		return "", err
	}
	id := x.MRs[mainKey].Status.AtProvider.ID()
	x.Parts[0].Policies, x.Parts[0].Annotations = nil, nil
	if err := x.Settle(ctx); err != nil {
		return "", err
	}
	if err := errors.Join(wantImported(x, mainKey, id), wantTag(x, mainKey, "Name", name)); err != nil {
		return "", err
	}
	_, err = w.wantRebuild(ctx, x)
	return "observed with no change, then managed, then rebuilt without the selector", err
}

// adoptParameter tries the ARN rule, which no name of an MR can match.
func adoptParameter(ctx context.Context, w *world, name string) (string, error) {
	_, err := observeAdopted(ctx, w, name, "parameter.ssm",
		fmt.Sprintf(`{"name": "/prod/db/host", "tags": {"Name": %q}, "type": "String", "value": "text"}`, name))
	return "the provider found it by the path in its ARN", err
}
