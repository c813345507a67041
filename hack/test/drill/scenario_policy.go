package main

import (
	"context"
	"fmt"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// operators is the group that example/install/overrides-policy.yaml names. Every scenario runs under that policy.
const operators = "aws-importer-operators"

const (
	annotationImport   = "aws-importer.fn.wellhub.cloud/import"
	annotationCreate   = "aws-importer.fn.wellhub.cloud/create"
	annotationFormerly = "aws-importer.fn.wellhub.cloud/formerly"
)

func overridesPolicy(ctx context.Context, d *drill) string {
	tenant, operator := d.as("tenant", "team-a"), d.as("operator", operators)
	a := d.newClaim("steered", part{key: "vpc", kind: vpc}, part{key: "group", kind: group})
	a.input = withOverrides + neverCreating
	id := a.makeInTerraform(a.parts[0], nil, nil)
	a.create(ctx)
	a.wantRefused(ctx, "onNotFound")
	xr, err := a.xr(ctx)
	check(err)

	newObjects := []*object{claim.object("team-a", "new"), stack.object("", "new")}
	if !d.isV1() {
		newObjects = append(newObjects, teamStack.object("team-a", "new"))
	}

	denials := 0
	wantDenied := func(key string, err error) {
		if denials++; !kerrors.IsForbidden(err) {
			failf("a tenant was not forbidden to write %s: %s", key, fmt.Sprint(err))
		}
		check(wantTexts(err.Error(), []string{operators, key}))
	}
	for _, key := range []string{annotationImport, annotationCreate, annotationFormerly} {
		for _, o := range newObjects {
			o.Object["spec"] = map[string]any{}
			o.SetAnnotations(map[string]string{key: "vpc"})
			wantDenied(key, tenant.client.Create(ctx, o))
		}
		wantDenied(key, tenant.patch(ctx, a.top(), annotating(key, "vpc")))
		wantDenied(key, tenant.patch(ctx, xr, annotating(key, "vpc")))
	}

	// The function reads only the XR, so these take effect only if Crossplane may copy them.
	check(operator.patch(ctx, a.top(), annotating(annotationImport, "vpc="+id)))
	check(operator.patch(ctx, a.top(), annotating(annotationCreate, "group")))
	a.awaitRecoverable(ctx, "WaiverInPlace")
	check(operator.patch(ctx, a.top(), annotating(annotationCreate, "")))
	a.remember(ctx)
	if len(a.ids) != len(a.parts) {
		failf("AWS has %v, in place of %s and one new group", a.ids, id)
	}

	for _, o := range []*object{a.top(), xr} {
		check(tenant.patch(ctx, o, annotating("example.org/note", "mine")))
		wantDenied(annotationImport, tenant.patch(ctx, o, annotating(annotationImport, "vpc=vpc-other")))
		wantDenied(annotationImport, tenant.patch(ctx, o, annotating(annotationImport, "")))
		wantDenied(annotationImport, tenant.patch(ctx, o, "{metadata: {annotations: null}}"))
	}
	for _, o := range newObjects {
		o.SetAnnotations(nil)
		check(tenant.client.Create(ctx, o, client.DryRunAll))
	}
	return fmt.Sprintf("a tenant denied %d times; the operator's import and create took effect", denials)
}
