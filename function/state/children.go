package state

import (
	"maps"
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
	// FormerKey is set for one that is about to be composed, while an XR with AWS MRs and the same kind and spec leaves under that key.
	FormerKey string
}

// noteFormerKey looks among the observed resources that are no longer desired. It returns false if none is the resource's former self.
func (c *Child) noteFormerKey(desired object.Object, leaving map[string]object.Object) bool {
	for _, key := range slices.Sorted(maps.Keys(leaving)) {
		old := leaving[key]
		if old.Ref().GroupKind() == desired.Ref().GroupKind() && mayHaveAWSMRs(old) &&
			old.At("spec").Includes(desired.At("spec")) {
			c.FormerKey, c.Pending = key, true
			return true
		}
	}
	return false
}

func mayHaveAWSMRs(xr object.Object) bool {
	return slices.ContainsFunc(resourceRefs(xr), func(reference object.Object) bool {
		return isAWSMR(reference) || catalog.MayHaveXRs(reference.Ref().Group())
	})
}

// readChild returns false for a resource that shows no sign of being an XR.
func readChild(key string, desired, observed, parent object.Object, leaving map[string]object.Object) (Child, bool) {
	child := Child{Key: key, Condition: readCondition(observed), MayHaveAWSMRs: mayHaveAWSMRs(observed)}
	if len(resourceRefs(observed)) > 0 || child.Condition != (Condition{}) ||
		observed == nil && child.noteFormerKey(desired, leaving) {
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
