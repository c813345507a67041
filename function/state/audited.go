package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// AuditFacts are what only the audit reads of an MR.
type AuditFacts struct {
	// NotSynced is the message of its Synced condition, or else the reason, if that condition is false.
	NotSynced string
	// IsNamedInManifest means that whoever applies the MR applies its external name too. It is read only if nothing composes the MR.
	IsNamedInManifest bool
	// ConnectionSecret is the namespace and name of the Secret that it writes, if any.
	ConnectionSecret string
}

const annotationLastApplied = "kubectl.kubernetes.io/last-applied-configuration"

// deployers are the field managers that send a whole manifest without server-side apply.
var deployers = []string{"helm", "argocd-controller", "kubectl-create", "kubectl-replace"}

// ReadAuditFacts takes the object that the MR was read from.
func (mr *MR) ReadAuditFacts(o object.Object) {
	if synced := o.Condition("Synced"); synced.Text("status") == "False" {
		mr.NotSynced = cmp.Or(synced.Text("message"), synced.Text("reason"), "False")
	}
	if secret := o.At("spec", "writeConnectionSecretToRef"); secret != nil {
		mr.ConnectionSecret = cmp.Or(mr.Namespace, secret.Text("namespace")) + "/" + secret.Text("name")
	}
	if !mr.HasController() && mr.ExternalName != "" {
		meta := o.At("metadata")
		mr.IsNamedInManifest = lastAppliedName(meta) == mr.ExternalName ||
			slices.ContainsFunc(meta.Objects("managedFields"), appliesExternalName)
	}
}

// ShareTexts makes the MR smaller, for an audit that keeps 100,000 of them and writes to none.
func (mr *MR) ShareTexts(texts object.Texts) {
	mr.Labels, mr.Tags, mr.SyncedTags = texts.Share(mr.Labels), texts.Share(mr.Tags), texts.Share(mr.SyncedTags)
	if len(mr.Tags) > 0 && maps.Equal(mr.Tags, mr.SyncedTags) {
		mr.SyncedTags = mr.Tags
	}
}

// ReadCommunityMR reads what the community provider's MRs have in common with ours. The result has no Kind.
func ReadCommunityMR(o object.Object) *MR {
	mr := &MR{APIVersion: o.Text("apiVersion"), KindName: o.Text("kind"), IsObserved: o.Condition("Synced") != nil}
	mr.readMetadata(o)
	mr.readAnnotations(o.At("metadata", "annotations"))
	mr.ReadAuditFacts(o)
	return mr
}

func lastAppliedName(meta object.Object) string {
	var applied structpb.Struct
	_ = applied.UnmarshalJSON([]byte(meta.At("annotations").Text(annotationLastApplied))) // With none, there is no name.
	return object.Of(&applied).At("metadata", "annotations").Text(stored.AnnotationExternalName)
}

// appliesExternalName is false for the provider, and for kubectl annotate, patch and edit, none of which changes what is in Git.
func appliesExternalName(entry object.Object) bool {
	manager := entry.Text("manager")
	sendsManifest := entry.Text("operation") == "Apply" && !strings.Contains(manager, "crossplane") ||
		slices.Contains(deployers, manager)
	return sendsManifest && entry.At("fieldsV1", "f:metadata", "f:annotations")["f:"+stored.AnnotationExternalName] != nil
}

// FromManifests reads MRs of one namespace that no Composition makes, and that are yet to be applied.
func FromManifests(c *Cluster, mrs []*MR, settings Settings) *State {
	xr := object.Object{}
	xr.Ensure("metadata").Set("namespace", mrs[0].Namespace)
	s := &State{Settings: withoutSpecOwnerPath(settings), Objects: c}
	s.readXR(xr, ancestry{})
	for _, mr := range mrs {
		s.Resources = append(s.Resources, s.newResource(mr.Ref().String(), *mr, MR{}))
	}
	s.complete()
	return s
}
