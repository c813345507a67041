package state

import (
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// ContextKeyHeld is where a run of this step leaves word for a later run in the same pipeline. The value has HoldText by key.
// A tenant may write an MR's annotations, but not the pipeline's context.
const ContextKeyHeld = stored.AnnotationHeld

// HoldText is all that a desired MR's annotations say of its hold.
func HoldText(manifest object.Object) string {
	annotations := manifest.At("metadata", "annotations")
	return strings.TrimSpace(annotations.Text(stored.AnnotationHeld) + " " + annotations.Text(stored.AnnotationKept))
}

// readHold takes the annotation at its word only while the policies are a hold's. Whoever sets others has ended the hold.
func (mr *MR) readHold(annotations object.Object) {
	mr.PoliciesInSpec, mr.Kept = mr.Policies, splitList(annotations.Text(stored.AnnotationKept))
	mayWrite := slices.ContainsFunc([]string{"Create", "Update", "Delete"}, mr.Policies.Allow)
	if hold := stored.ReadHold(annotations.Text(stored.AnnotationHeld)); hold != nil && !mayWrite {
		mr.Hold, mr.Policies = hold, hold.Policies
	}
	// The provider gives such an MR its own name as its external name at once, although the lookup may yet find another.
	if mr.Hold.IsInDoubt() && mr.ExternalName == mr.Name {
		mr.ExternalName = ""
	}
}

// disregardHold is for a desired MR, whose annotations anybody may have written.
func (mr *MR) disregardHold(annotations object.Object) {
	mr.Hold, mr.Kept, mr.Policies = nil, nil, mr.PoliciesInSpec
	mr.ExternalName = annotations.Text(stored.AnnotationExternalName)
}

// Holds reports whether the resource's MR is one that a hold may apply to.
func (s *State) Holds(r *Resource) bool {
	return s.Input.OnImport != v1beta1.Manage && !r.Skipped() && !r.IsAddedCarrier() && !r.Policies().OnlyObserve()
}

// forgetCorrectedImport lets an operator correct the import annotation for as long as its MR is held.
func (s *State) forgetCorrectedImport(r *Resource) {
	const byImport = "import"
	wanted, hold := s.ImportOf(r), r.Observed.Hold
	isCorrected := wanted != "" && wanted != r.ObservedExternalName && !r.Kind.IsAnotherNameOf(wanted, r.Observed.ARN)
	if hold != nil && hold.By == byImport && isCorrected && (r.DesiredExternalName == "" || r.WasHeldEarlier) {
		r.ObservedExternalName = ""
	}
}

// SpecThatHoldsKeep returns the desired spec without what a hold may leave out or change: list selectors and password generators.
// Only the rest can be compared with the spec of an MR that is held.
func (r *Resource) SpecThatHoldsKeep() object.Object {
	spec := r.DesiredSpec.Clone()
	for _, field := range catalog.GeneratorFields() {
		delete(spec, field)
	}
	for _, reference := range r.Kind.References {
		for _, block := range spec.BlocksAt(reference.Block) {
			if reference.IsList {
				delete(block, reference.Selector)
			}
		}
	}
	return spec
}

// IsYetToStart reports whether the provider can't have created anything for the resource: it has no MR, or one that is held.
func (r *Resource) IsYetToStart() bool {
	return !r.Exists() || r.Observed.Hold != nil && !r.Observed.CreationBegun
}

// A Sync is an MR's Synced condition. It is zero if there is none.
type Sync struct {
	IsTrue, IsFalse bool
	Message         string
}

func readSync(mr object.Object) Sync {
	c := mr.Condition("Synced")
	return Sync{IsTrue: c.Text("status") == "True", IsFalse: c.Text("status") == "False", Message: c.Text("message")}
}
