package main

import (
	"context"
	"errors"

	"function-aws-importer/hack/test/conformance/composite"
)

// In these scenarios, the tags must tell whose a resource is.

// fixedName leaves the function only the tags that the provider's own tagger writes.
func fixedName(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"vpc", "vpc.ec2"})
	if err != nil {
		return "", err
	}
	d.Scope, d.Parts[0].Name = "", name
	lost, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	lost.Name += "-renamed"
	_, err = w.wantRebuild(ctx, lost)
	return "with no scope and under another XR, its MR's name found it", err
}

func secondScope(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"named", "vpc.ec2"}, use{"generated", "internetgateway.ec2"}, use{"recorded", "role.iam"})
	if err != nil {
		return "", err
	}
	d.Parts[0].Name = name
	first, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	d.Scope = "second"
	if err := wantRefused(ctx, composite.New(d), "otherScopes"); err != nil {
		return "", err
	}
	d.OtherScopes = []string{first.Scope}
	second, err := settle(ctx, d)
	for _, part := range d.Parts {
		err = errors.Join(err, wantCreated(second, part.Key, 1))
	}
	if err != nil {
		return "", err
	}
	_, firstErr := w.wantRebuild(ctx, first)
	_, secondErr := w.wantRebuild(ctx, second)
	return "refused without otherScopes; with it, each scope got only its own", errors.Join(firstErr, secondErr)
}
