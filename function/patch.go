package function

import (
	"maps"

	"google.golang.org/protobuf/types/known/structpb"
)

// patch is the only stage that writes to the desired state.
func patch(j *job, decisions []decision, tags []ownTags) {
	for i := range decisions {
		patchExternalName(&decisions[i], j.sendsVersion)
		patchTags(decisions[i].resource, &tags[i])
	}
}

// patchExternalName sends the name on every reconcile: server-side apply
// removes what is left out. The resourceVersion makes the apply fail, and be
// retried, if the name has changed since it was observed.
func patchExternalName(d *decision, sendResourceVersion bool) {
	if d.externalName == "" || d.desiredName != "" || !d.desired.canHold("metadata", "annotations") {
		return
	}
	d.desired.ensure("metadata", "annotations").set(annotationExternalName, d.externalName)
	if version := d.observed.at("metadata").text("resourceVersion"); version != "" && sendResourceVersion {
		d.desired.at("metadata").set("resourceVersion", version)
	}
}

func patchTags(r *resource, planned *ownTags) {
	if r.kind.Known && !r.kind.HasTags {
		return
	}
	// Tenants often control the tags, and these decide who may import.
	maps.DeleteFunc(r.desiredTags(), func(key string, _ *structpb.Value) bool { return isOwnTag(key) })
	if planned.count() == 0 {
		return
	}
	tags := r.desired.ensure("spec", "forProvider", "tags")
	for i, value := range planned.values() {
		if *value != "" {
			tags.set(ownTagKeys[i], *value)
		}
	}
	for key, value := range planned.records {
		tags.set(key, value)
	}
}
