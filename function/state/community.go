package state

import (
	"cmp"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// A CommunityMR is an MR of crossplane-contrib/provider-aws. The function handles none, but a key may move from one to upjet's kind.
type CommunityMR struct {
	object.Ref
	// KindName is written as the catalog's are: vpc.ec2.
	KindName, ExternalName, Region string
	Key, ProviderConfig            string
	DeletesResource, OnlyObserves  bool
	// StaysActive means that it is not paused, and that Crossplane won't delete it, since its key is still desired.
	StaysActive bool
}

// IsCommunityMR reports whether the object is one.
func IsCommunityMR(ref object.Ref) bool {
	group := ref.Group()
	return strings.HasSuffix(group, ".aws.crossplane.io") || strings.HasSuffix(group, ".aws.m.crossplane.io")
}

// noteCommunityMRs gives each resource that is yet to be composed the MR under its key, under its former key, or with its name.
func (s *State) noteCommunityMRs(req *fnv1.RunFunctionRequest) {
	for key, resource := range req.GetObserved().GetResources() {
		isLeaving := req.GetDesired().GetResources()[key] == nil
		old := readCommunityMR(key, object.Of(resource.GetResource()), isLeaving)
		if old == nil {
			continue
		}
		heir := slices.IndexFunc(s.Resources, func(r *Resource) bool {
			hasItsName := old.ExternalName == cmp.Or(r.DesiredExternalName, r.Name)
			return !r.Exists() && (r.Key == key || isLeaving && (r.Desired.FormerKey == key || hasItsName))
		})
		if heir >= 0 {
			s.Resources[heir].Community = old
		} else if isLeaving {
			s.UnclaimedCommunityMRs = append(s.UnclaimedCommunityMRs, old)
		}
	}
	slices.SortFunc(s.UnclaimedCommunityMRs, func(a, b *CommunityMR) int { return cmp.Compare(a.Key, b.Key) })
}

// readCommunityMR returns nil unless the object is one, and has an external name.
func readCommunityMR(key string, o object.Object, isLeaving bool) *CommunityMR {
	if !IsCommunityMR(o.Ref()) {
		return nil
	}
	annotations, spec := o.At("metadata", "annotations"), o.At("spec")
	if annotations.Text(stored.AnnotationExternalName) == "" {
		return nil
	}
	kind, _, _ := strings.Cut(o.Ref().GroupKind(), ".aws.")
	policies := Policies(spec.Strings("managementPolicies"))
	return &CommunityMR{
		Ref: o.Ref(), KindName: kind, Key: key,
		ExternalName:    annotations.Text(stored.AnnotationExternalName),
		Region:          cmp.Or(spec.At("forProvider").Text("region"), spec.At("forProvider").Text("locationConstraint")),
		ProviderConfig:  cmp.Or(spec.At("providerConfigRef").Text("name"), defaultProviderConfig),
		DeletesResource: DeletesResource(policies, spec.Text("deletionPolicy")),
		OnlyObserves:    policies.OnlyObserve(),
		StaysActive:     !isLeaving && annotations.Text(stored.AnnotationPaused) != "true",
	}
}
