package patch

import (
	"maps"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// writeHold ends a hold by leaving it out: server-side apply then removes the annotation, and gives the policies back.
func writeHold(desired *fnv1.Resource, plan *hold.Plan) {
	manifest := object.Of(desired.GetResource())
	// Only the function may write these, and a Composition may copy them from a tenant's claim.
	delete(manifest.At("metadata", "annotations"), stored.AnnotationHeld)
	delete(manifest.At("metadata", "annotations"), stored.AnnotationKept)

	if plan.Spec != nil && manifest.At("spec", "forProvider") != nil {
		manifest.At("spec")["forProvider"] = plan.Spec.Value()
	}
	if len(plan.Defaults) > 0 && manifest.CanHold("spec", "initProvider") {
		maps.Copy(manifest.Ensure("spec", "initProvider"), plan.Defaults.Clone())
	}
	// The API server refuses an MR that has something else in these places.
	if !manifest.CanHold("metadata", "annotations") || !manifest.CanHold("spec") {
		return
	}
	if len(plan.Kept) > 0 {
		manifest.Ensure("metadata", "annotations").Set(stored.AnnotationKept, strings.Join(plan.Kept, ", "))
	}
	if plan.Hold != nil {
		manifest.Ensure("metadata", "annotations").Set(stored.AnnotationHeld, plan.Hold.String())
		manifest.Ensure("spec").SetStrings("managementPolicies", plan.Policies...)
		desired.Ready = fnv1.Ready_READY_FALSE
	}
}

// NoteForLaterRun tells a later run of this step, in the same pipeline, what it can't tell from the desired state.
// It would take a held MR for one that only observes, and drop its annotation as a forgery.
// And it would take a pinned name that the MR has already for one that this run has written.
func NoteForLaterRun(rsp *fnv1.RunFunctionResponse, decisions []match.Decision, holds []hold.Plan) {
	note := func(topic, key, text string) {
		if rsp.GetContext().GetFields() == nil {
			rsp.Context = &structpb.Struct{Fields: object.Object{}}
		}
		object.Of(rsp.GetContext()).Ensure(topic).Set(key, text)
	}
	for i := range decisions {
		d := &decisions[i]
		if holds[i].Hold != nil || holds[i].IsReleased || len(holds[i].Kept) > 0 {
			note(state.ContextKeyHeld, d.Key, state.HoldText(object.Of(rsp.GetDesired().GetResources()[d.Key].GetResource())))
		}
		if d.Pinned && d.DesiredExternalName == d.ObservedExternalName {
			note(state.ContextKeyPinned, d.Key, d.DesiredExternalName)
		}
	}
}
