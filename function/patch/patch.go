// Package patch is the third stage, and the only one that writes to the desired state.
package patch

import (
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// Add composes the function's own carriers. They are marked ready, so that no XR waits for one.
func Add(desired *fnv1.State, carriers map[string]object.Object) {
	for key, manifest := range carriers {
		desired.Resources[key] = &fnv1.Resource{Resource: &structpb.Struct{Fields: manifest}, Ready: fnv1.Ready_READY_TRUE}
	}
}

// Apply writes each decision's external name, hold and planned tags, in place.
func Apply(desired *fnv1.State, s *state.State, decisions []match.Decision, planned []stored.Tags, holds []hold.Plan) {
	for i := range decisions {
		d := &decisions[i]
		manifest := object.Of(desired.GetResources()[d.Key].GetResource())
		writeExternalName(manifest, d)
		if !d.WasHeldEarlier {
			writeHold(desired.GetResources()[d.Key], &holds[i])
		}
		if version := d.Observed.ResourceVersion; version != "" && needsVersion(s, d, &holds[i]) && manifest.CanHold("metadata") {
			manifest.Ensure("metadata").Set("resourceVersion", version)
		}
		writeGivenName(manifest, d)
		if d.Kind.HasTags || !d.Kind.Known {
			writeTags(manifest, &planned[i])
		}
	}
}

// writeExternalName sends the name on every reconcile: server-side apply removes what is left out.
func writeExternalName(manifest object.Object, d *match.Decision) {
	if d.ExternalName != "" && d.DesiredExternalName == "" && manifest.CanHold("metadata", "annotations") {
		manifest.Ensure("metadata", "annotations").Set(stored.AnnotationExternalName, d.ExternalName)
	}
}

// needsVersion reports whether the apply must fail, and be retried, if the MR has changed since it was observed.
func needsVersion(s *state.State, d *match.Decision, plan *hold.Plan) bool {
	switch staysHeld := d.Observed.Hold != nil && (plan.Hold != nil || d.Desired.Hold != nil); {
	case !s.SendsVersion:
		return false
	// The provider changes neither the name nor anything else that matters while the MR stays held, but it writes the MR often,
	// and each conflict would cost the XR a reconcile. A terminating MR may be gone by the apply, which the chart's guard then refuses.
	case staysHeld:
		return d.Observed.Terminating
	// The provider may have begun to create, and a hold must not stop it halfway.
	// Or somebody may have deleted the held MR, and a release must not let it delete its resource.
	case plan.Hold != nil, plan.IsReleased:
		return true
	// The MR may be gone. By the version, the chart's guard knows the apply that would bring it back with no hold.
	case d.DesiredExternalName != "":
		return s.Holds(d.Resource)
	}
	return d.ExternalName != "" // The MR may also have a newer name.
}

// writeGivenName needs to send the name only once, since Crossplane keeps an MR's name. The annotation
// must be sent every time. It tells the audit that the name is not the Composition's.
func writeGivenName(manifest object.Object, d *match.Decision) {
	delete(manifest.At("metadata", "annotations"), stored.AnnotationNamed)
	if d.GivenName != "" && manifest.CanHold("metadata") {
		manifest.Ensure("metadata").Set("name", d.GivenName)
	}
	if (d.GivenName != "" || d.Observed.HasGivenName) && manifest.CanHold("metadata", "annotations") {
		manifest.Ensure("metadata", "annotations").Set(stored.AnnotationNamed, "true")
	}
}

func writeTags(manifest object.Object, planned *stored.Tags) {
	dropOwnTags(manifest.At("spec", "forProvider", "tags"))
	dropOwnTags(manifest.At("spec", "initProvider", "tags"))
	if planned.Count() == 0 {
		return
	}
	tags := manifest.Ensure("spec", "forProvider", "tags")
	for key, value := range planned.All() {
		tags.Set(key, value)
	}
}

// dropOwnTags is needed because tenants often control the tags, and these decide who may import.
func dropOwnTags(tags object.Object) {
	for key := range tags {
		if stored.IsOwn(key) {
			delete(tags, key)
		}
	}
}
