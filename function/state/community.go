package state

import (
	"cmp"
	"strings"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// A CommunityMR is an MR of crossplane-contrib/provider-aws. The function handles none, but a key may move from one to upjet's kind.
type CommunityMR struct {
	object.Ref
	// KindName is written as the catalog's are: vpc.ec2.
	KindName, ExternalName, Region string
	DeletesResource                bool
}

// IsCommunityMR reports whether the object is one.
func IsCommunityMR(ref object.Ref) bool {
	group := ref.Group()
	return strings.HasSuffix(group, ".aws.crossplane.io") || strings.HasSuffix(group, ".aws.m.crossplane.io")
}

// readCommunityMR returns the first of the objects that is one and has an external name, or nil.
func readCommunityMR(candidates ...object.Object) *CommunityMR {
	for _, o := range candidates {
		name := o.At("metadata", "annotations").Text(stored.AnnotationExternalName)
		if name == "" || !IsCommunityMR(o.Ref()) {
			continue
		}
		kind, _, _ := strings.Cut(o.Ref().GroupKind(), ".aws.")
		spec := o.At("spec")
		return &CommunityMR{
			Ref: o.Ref(), KindName: kind, ExternalName: name,
			Region:          cmp.Or(spec.At("forProvider").Text("region"), spec.At("forProvider").Text("locationConstraint")),
			DeletesResource: DeletesResource(spec.Strings("managementPolicies"), spec.Text("deletionPolicy")),
		}
	}
	return nil
}
