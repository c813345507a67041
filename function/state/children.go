package state

import (
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
)

// ConditionType is that of the function's condition.
const ConditionType = "Recoverable"

// A Condition is the function's, on an XR. It is zero if there is none.
type Condition struct {
	Reason  problem.Reason
	Message string
}

// IsTrue is its status.
func (c Condition) IsTrue() bool { return c.Reason == problem.ReasonRecoverable }

func readCondition(xr object.Object) Condition {
	for _, c := range xr.At("status").Objects("conditions") {
		if c.Text("type") != ConditionType {
			continue
		}
		read := Condition{Reason: problem.Reason(c.Text("reason")), Message: c.Text("message")}
		// The status wins over the reason. Crossplane makes it Unknown when another step fails.
		if c.Text("status") == "True" {
			read.Reason = problem.ReasonRecoverable
		} else if read.IsTrue() || read.Reason == "" {
			read.Reason = "Unknown"
		}
		return read
	}
	return Condition{}
}

// A Child is an XR that this one composes.
type Child struct {
	Key       string
	Condition Condition
	// MayHaveAWSMRs means that it composes some, or what seem to be further XRs.
	MayHaveAWSMRs bool
	// Pending means that Crossplane has not composed it yet.
	Pending bool
}

// readChild returns false for a resource that shows no sign of being an XR.
func readChild(key string, desired, observed, parent object.Object) (Child, bool) {
	refs := resourceRefs(observed)
	child := Child{Key: key, Condition: readCondition(observed)}
	child.MayHaveAWSMRs = slices.ContainsFunc(refs, func(reference object.Object) bool {
		return isAWSMR(reference) || reference.Ref().Group() == observed.Ref().Group()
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
