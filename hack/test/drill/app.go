package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// An app is one XR or claim with a Composition of its own.
type app struct {
	*drill
	name string
	// kind is stack if it is not set.
	kind      kind
	namespace string
	// newName is the XR's or claim's, if that is no longer the app's.
	newName     string
	annotations map[string]string
	parts       []part
	// input is the step's fields; with none, the pipeline lacks the step.
	input string
	// omitsStep leaves the step to an admission policy.
	omitsStep bool
	// layerInput is that of its layers, if they have another.
	layerInput string
	// added are the MRs that the function is expected to compose, one for each.
	added []kind

	// names and ids are the MRs' external names and AWS's resources when the app was last remembered.
	names map[string]string
	ids   []string
	// writes is how many had reached those resources by then.
	writes int
}

// top is what the user applies: the claim if there is one, or else the XR.
func (a *app) top() *object {
	return cmp.Or(a.kind, stack).object(a.namespace, cmp.Or(a.newName, a.name))
}

func (a *app) xrKind() kind {
	if a.kind == claim {
		return stack
	}
	return cmp.Or(a.kind, stack)
}

// xr returns the XR as it is now. For a claim, that is the one it is bound to.
func (a *app) xr(ctx context.Context) (*object, error) {
	top, err := a.refresh(ctx, a.top())
	if err != nil || a.kind != claim {
		return top, err
	}
	return a.refresh(ctx, stack.object("", textAt(top, "spec.resourceRef.name")))
}

// create applies the Compositions and the XR or claim, so it also serves to change them.
func (a *app) create(ctx context.Context) {
	a.compose(ctx, nil, a.parts)
	a.applyTop(ctx)
}

func (a *app) applyTop(ctx context.Context) {
	spec := "{compositionRef: {name: " + a.composition() + "}}"
	if a.kind == teamStack {
		spec = "{crossplane: " + spec + "}"
	}
	top := a.top()
	top.SetAnnotations(a.annotations)
	top.Object["spec"] = decode(spec)[0].Object
	a.applyObject(ctx, top)
}

func (a *app) launch(ctx context.Context) {
	a.create(ctx)
	a.remember(ctx)
}

// remember settles the app, and holds every MR to its name from now on.
func (a *app) remember(ctx context.Context) {
	a.names, a.ids = a.settle(ctx), a.cloud.ids(a.name)
	a.writes = len(a.cloud.writesTo(a.name))
	for slot, name := range a.names {
		await(ctx, func() error { return a.witness.expect(slot, name) })
	}
}

// unwatch is for when the names are meant to change.
func (a *app) unwatch() {
	for slot := range a.names {
		a.witness.release(slot)
	}
}

// rebuild loses the XR with all its MRs, and applies it again.
func (a *app) rebuild(ctx context.Context) string {
	a.deleteXR(ctx)
	a.create(ctx)
	return a.wantRestored(ctx)
}

// mrKinds has an element for each MR that the app should have.
func (a *app) mrKinds() []kind {
	kinds := slices.Clone(a.added)
	for _, p := range mrsOf(a.parts) {
		kinds = append(kinds, p.kind)
	}
	return kinds
}

// allMRs includes those that are terminating, and those of the app's former XRs.
func (a *app) allMRs(ctx context.Context) (mrs []*object) {
	for _, k := range managedKinds {
		if slices.Contains(a.mrKinds(), k) {
			list, err := a.list(ctx, k, client.InNamespace(a.namespace))
			check(err)
			mrs = append(mrs, slices.DeleteFunc(list, func(mr *object) bool { return appOf(mr) != a.name })...)
		}
	}
	return mrs
}

// mrs returns those that are not terminating, by part.
func (a *app) mrs(ctx context.Context) map[string]*object {
	mrs := map[string]*object{}
	for _, mr := range a.allMRs(ctx) {
		if !meta.WasDeleted(mr) {
			mrs[partOf(mr)] = mr
		}
	}
	return mrs
}

// slot is that of a part of an app whose MRs are cluster-scoped.
func (a *app) slot(part string) string { return a.name + "//" + part }

// live returns the part's resource as AWS has it.
func (a *app) live(ctx context.Context, part string) cloudResource {
	r, _ := a.cloud.read(textAt(a.mrs(ctx)[part], "status.atProvider.id"))
	return r
}

func (a *app) deleteMRs(ctx context.Context, parts ...part) {
	var deleted []*object
	for _, p := range parts {
		mr := a.mrs(ctx)[p.key]
		check(a.client.Delete(ctx, mr))
		deleted = append(deleted, mr)
	}
	// Crossplane 1 doesn't see an MR go, and would compose it again only a minute later.
	if a.isV1() {
		a.awaitGone(ctx, deleted)
		a.annotate(ctx, a.top(), "example.org/lost", string(deleted[0].GetUID()))
	}
}

// whileMRLingers keeps the provider from the part's MR during a step that deletes the MR, and for some reconciles of the XR.
// So whatever Crossplane applies to the terminating MR is there when the provider deals with the deletion.
func (a *app) whileMRLingers(ctx context.Context, part string, step func()) {
	mr := a.mrs(ctx)[part]
	resume := a.provider.delay(slotOf(mr))
	defer resume()
	step()
	isTerminating := func() error {
		a.nudge(ctx)
		now, err := a.refresh(ctx, mr)
		if err == nil && !meta.WasDeleted(now) {
			return fmt.Errorf("the MR of %s is not terminating", part)
		}
		return err
	}
	await(ctx, isTerminating)
	throughout(heldFor, isTerminating)
}

// deleteXR waits for its MRs to go too.
func (a *app) deleteXR(ctx context.Context) {
	a.beginDeletion(ctx)
	await(ctx, func() error {
		if left := a.allMRs(ctx); len(left) > 0 {
			return fmt.Errorf("%s still has %d MRs", a.name, len(left))
		}
		return nil
	})
}

// beginDeletion returns when the XR or claim is gone, and its MRs are terminating or gone.
func (a *app) beginDeletion(ctx context.Context) {
	check(a.client.Delete(ctx, a.top()))
	await(ctx, func() error {
		if _, err := a.refresh(ctx, a.top()); err == nil || len(a.mrs(ctx)) > 0 {
			return fmt.Errorf("%s or its MRs are not deleted", a.name)
		}
		return nil
	})
}

// pause returns once Crossplane has stopped reconciling the XR, or only the claim if there is one.
func (a *app) pause(ctx context.Context) {
	a.annotate(ctx, a.top(), meta.AnnotationKeyReconciliationPaused, "true")
	await(ctx, func() error {
		if top, _ := a.refresh(ctx, a.top()); conditionOf(top, "Synced").Reason != "ReconcilePaused" {
			return errors.New(a.name + " is not paused")
		}
		return nil
	})
}

func (a *app) resume(ctx context.Context) {
	a.annotate(ctx, a.top(), meta.AnnotationKeyReconciliationPaused, "false")
}

// nudge brings on the next reconcile, which may otherwise be a minute away. Within one second, it changes nothing.
func (a *app) nudge(ctx context.Context) {
	a.annotate(ctx, a.top(), "example.org/nudged", time.Now().Format(time.TimeOnly))
}
