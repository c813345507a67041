package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"function-aws-importer/function/state/stored"
)

func (a *app) awaitTrue(ctx context.Context, conditionType string) {
	await(ctx, func() error {
		top, err := a.refresh(ctx, a.top())
		if c := conditionOf(top, conditionType); err == nil && c.Status != metav1.ConditionTrue {
			return fmt.Errorf("%s is not %s: %s", a.name, conditionType, c.Message)
		}
		return err
	})
}

// settle waits until every MR is ready and the XR says that it would come back, and returns the names by slot.
func (a *app) settle(ctx context.Context) (names map[string]string) {
	await(ctx, func() error {
		names = map[string]string{}
		for _, mr := range a.mrs(ctx) {
			if a.isSettled(mr) {
				names[slotOf(mr)] = meta.GetExternalName(mr)
			}
		}
		if want := len(a.mrKinds()); len(names) != want {
			xr, _ := a.xr(ctx)
			why := cmp.Or(conditionOf(xr, "Synced").Message, conditionOf(xr, "Recoverable").Message)
			return fmt.Errorf("%d of %d MRs of %s are ready: %s", len(names), want, a.name, why)
		}
		return nil
	})
	if a.awaitTrue(ctx, "Ready"); a.input != "" {
		a.awaitTrue(ctx, "Recoverable")
	}
	return names
}

// isSettled reports whether the MR is managed, with the function's tag exactly if it should have it.
func (a *app) isSettled(mr *object) bool {
	wantsTag := a.input != "" && mr.GetKind() != association.name
	hasTag := tagOf(mr, "crossplane-external-name") == meta.GetExternalName(mr)
	return isManaged(mr) && hasTag == wantsTag
}

func isHeld(mr *object) bool {
	return textAt(mr, "metadata.annotations["+stored.AnnotationHeld+"]") != ""
}

func isObserved(mr *object) bool {
	id := textAt(mr, "status.atProvider.id")
	return id != "" && id == meta.GetExternalName(mr)
}

// isManaged reports whether the provider has acted on the MR's present spec, under the MR's own policies.
func isManaged(mr *object) bool {
	if !isObserved(mr) || isHeld(mr) {
		return false
	}
	synced := conditionOf(mr, "Synced")
	return synced.Status == metav1.ConditionTrue && synced.ObservedGeneration == mr.GetGeneration()
}

func (a *app) awaitObserved(ctx context.Context, part string) {
	a.awaitPart(ctx, part, "observed", isObserved)
}

func (a *app) awaitManaged(ctx context.Context, part string) {
	a.awaitPart(ctx, part, "managed", isManaged)
}

func (a *app) awaitPart(ctx context.Context, part, state string, is func(*object) bool) {
	await(ctx, func() error {
		if !is(a.mrs(ctx)[part]) {
			return fmt.Errorf("%s is not %s: %s", part, state, a.recoverable(ctx).Message)
		}
		return nil
	})
}

// newWrites returns those since the app was remembered.
func (a *app) newWrites() []write { return a.cloud.writesTo(a.name)[a.writes:] }

func (a *app) hasNoNewWrites() error {
	if writes := a.newWrites(); len(writes) > 0 {
		return fmt.Errorf("more than tags was written to AWS: %v", writes)
	}
	return nil
}

// tagOf returns what is on AWS, as the provider last saw it.
func tagOf(mr *object, key string) string { return textAt(mr, "status.atProvider.tags["+key+"]") }

// awaitTag waits until AWS has the tag on the part's resource, and its MR has seen it.
func (a *app) awaitTag(ctx context.Context, part, key, value string) {
	await(ctx, func() error {
		if got := tagOf(a.mrs(ctx)[part], key); got != value {
			xr, _ := a.xr(ctx)
			return fmt.Errorf("%s has %s=%q in place of %q: %s", part, key, got, value, conditionOf(xr, "Synced").Message)
		}
		return nil
	})
}

// wantRestored fails unless the MRs and AWS are as they were remembered, and only tags were written since.
func (a *app) wantRestored(ctx context.Context) string {
	if names := a.settle(ctx); !maps.Equal(names, a.names) {
		failf("the MRs had %v and now have %v", a.names, names)
	}
	if ids := a.cloud.ids(a.name); !slices.Equal(ids, a.ids) {
		failf("AWS had %v and now has %v", a.ids, ids)
	}
	check(a.hasNoNewWrites())
	return fmt.Sprintf("the same ids (%d)", len(a.ids))
}

// wantDuplicates is for a control: what happens without the step.
func (a *app) wantDuplicates(ctx context.Context) string {
	a.settle(ctx)
	extra, all := len(a.cloud.ids(a.name))-len(a.ids), len(a.mrKinds())
	if extra != all {
		failf("the control made %d duplicates of %d resources, so the drill proves less than it should", extra, all)
	}
	return fmt.Sprintf("%d duplicates of %d", extra, all)
}

// shunFormerNames is for resources that are deleted: no MR may have their names from now on.
func (a *app) shunFormerNames() {
	a.unwatch()
	for _, name := range a.names {
		a.witness.forbid(name)
	}
}

// wantReplaced fails unless each remembered resource has given way to one new one.
func (a *app) wantReplaced(ctx context.Context) string {
	former := a.ids
	a.remember(ctx)
	if len(a.ids) != len(former) || slices.ContainsFunc(a.ids, func(id string) bool { return slices.Contains(former, id) }) {
		failf("AWS had %v and now has %v", former, a.ids)
	}
	return fmt.Sprintf("new ids (%d)", len(a.ids))
}

// wantRefused is for a new XR. It must show all the texts in a refusal, and have composed nothing.
func (a *app) wantRefused(ctx context.Context, texts ...string) {
	await(ctx, func() error {
		xr, err := a.xr(ctx)
		if err != nil {
			return err
		}
		if mr := a.controlledBy(ctx, xr); mr != nil {
			failf("%s was not refused: it has the MR %s, with the name %q", a.name, mr.GetName(), meta.GetExternalName(mr))
		}
		return wantTexts(conditionOf(xr, "Synced").Message, texts)
	})
	await(ctx, func() error { return a.showsRecoverable(ctx, "Refused") })
}

// controlledBy returns any one of the XR's MRs, or nil.
func (a *app) controlledBy(ctx context.Context, xr *object) *object {
	for _, mr := range a.allMRs(ctx) {
		if metav1.IsControlledBy(mr, xr) {
			return mr
		}
	}
	return nil
}

// recoverable returns the condition that the user sees: the claim's, if there is one.
func (a *app) recoverable(ctx context.Context) metav1.Condition {
	top, _ := a.refresh(ctx, a.top()) // With no answer, there is no condition.
	return conditionOf(top, "Recoverable")
}

func (a *app) showsRecoverable(ctx context.Context, reason string, texts ...string) error {
	c := a.recoverable(ctx)
	if c.Reason != reason {
		return fmt.Errorf("%s shows %s in place of %s: %s", a.name, c.Reason, reason, c.Message)
	}
	return wantTexts(c.Message, texts)
}

// awaitRecoverable waits for the reason and the texts, and keeps the XR reconciling meanwhile.
func (a *app) awaitRecoverable(ctx context.Context, reason string, texts ...string) {
	await(ctx, func() error {
		a.nudge(ctx)
		return a.showsRecoverable(ctx, reason, texts...)
	})
}

// wantPrivate fails if the condition, which reaches the claim, names any of these.
func (a *app) wantPrivate(ctx context.Context, names ...string) {
	message := a.recoverable(ctx).Message
	for _, name := range names {
		if strings.Contains(message, name) {
			failf("the condition names %s: %s", name, message)
		}
	}
}

func wantTexts(message string, texts []string) error {
	for _, text := range texts {
		if !strings.Contains(message, text) {
			return fmt.Errorf("%q is not in the message %q", text, message)
		}
	}
	return nil
}

// awaitListing keeps the XR reconciling until the function has called GetResources again.
func (a *app) awaitListing(ctx context.Context) {
	before := a.cloud.listings()
	await(ctx, func() error {
		if a.nudge(ctx); a.cloud.listings() == before {
			return fmt.Errorf("the function made no listing for %s", a.name)
		}
		return nil
	})
}
