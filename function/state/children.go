package state

import (
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

// A Child is an XR that this one composes.
type Child struct {
	Key       string
	Condition Condition
	// MayHaveAWSMRs means that it composes some, or what may be further XRs.
	MayHaveAWSMRs bool
	// Pending means that Crossplane has not composed it yet.
	Pending bool
}

// readChild returns false for a resource that shows no sign of being an XR.
func readChild(key string, desired, observed, parent object.Object) (Child, bool) {
	refs := resourceRefs(observed)
	child := Child{Key: key, Condition: readCondition(observed)}
	child.MayHaveAWSMRs = slices.ContainsFunc(refs, func(reference object.Object) bool {
		return isAWSMR(reference) || catalog.MayHaveXRs(reference.Ref().Group())
	})
	if len(refs) > 0 || child.Condition != (Condition{}) {
		return child, true
	}
	// Until it is composed, only the API group hints that it is an XR.
	child.Pending = desired.Ref().Group() == parent.Ref().Group() && len(observed.At("status").Objects("conditions")) == 0
	return child, child.Pending
}

// ComposesAWSMRs reports whether the XR's resourceRefs name any.
func ComposesAWSMRs(xr object.Object) bool { return slices.ContainsFunc(resourceRefs(xr), isAWSMR) }

func isAWSMR(reference object.Object) bool {
	ref := reference.Ref()
	return catalog.Lookup(ref.APIVersion, ref.Kind) != nil || IsCommunityMR(ref)
}
