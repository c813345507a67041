package state

import (
	"slices"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// maxLevels is how far below the top an XR may be. Crossplane calls a step six times at most, and each level takes a call.
const maxLevels = 4

// An ancestry is the way from an XR up to the top XR, as far as it is known.
type ancestry struct {
	// levels are top first, and empty for a top XR.
	levels []stored.Level
	// ancestors are the XRs that the cluster gave.
	ancestors []object.Object
	asked     []Requirement
	// reachesTop is false if the owner can't be told. An ancestor counts as the
	// top XR if it has that one's name, until the cluster shows that it has a parent.
	reachesTop bool
	// awaited means that Crossplane has yet to answer; missing, that it had no such XR.
	awaited, missing bool
	lostAParent      bool
}

// climb follows the controllers' owner references.
func climb(xr object.Object, objects ObjectSource) ancestry {
	top := xr.At("metadata", "labels").Text(stored.LabelComposite)
	a := ancestry{reachesTop: true}
	for current := xr; ; {
		parent, key := current.Controller(), current.At("metadata", "annotations").Text(stored.AnnotationKey)
		if parent == nil || key == "" {
			a.lostAParent = hasLostItsParent(current)
			return a
		}
		ref := parent.Ref()
		a.levels = slices.Insert(a.levels, 0, stored.Level{ParentKind: ref.GroupKind(), Key: key})
		if a.reachesTop = ref.Name == top && len(a.levels) <= maxLevels; len(a.levels) > maxLevels {
			return a
		}
		// Crossplane ignores the namespace for a kind that has none.
		ref.Namespace = xr.Ref().Namespace
		a.asked = append(a.asked, Requirement{Ref: ref})
		found, answered := SentObject(objects, ref)
		if found == nil || isAnotherObject(found, parent) {
			a.awaited, a.missing = !answered, answered
			return a
		}
		a.ancestors, current = append(a.ancestors, found), found
	}
}

// isAnotherObject reports whether a namesake has taken the place of the referenced object.
func isAnotherObject(found, reference object.Object) bool {
	have, want := found.At("metadata").Text("uid"), reference.Text("uid")
	return have != "" && want != "" && have != want
}

// hasLostItsParent reports whether it is a nested XR with no ownerReferences, as Velero restores it.
func hasLostItsParent(xr object.Object) bool {
	meta := xr.At("metadata")
	top := meta.At("labels").Text(stored.LabelComposite)
	isNested := meta.At("annotations").Text(stored.AnnotationKey) != "" && top != "" && top != meta.Text("name")
	return isNested && xr.Controller() == nil && xr.At("spec", "claimRef") == nil
}

// ancestryOf asks Crossplane only where the answer could matter.
func (s *State) ancestryOf(xr object.Object, mrs []keyedMRs) ancestry {
	unasked := climb(xr, NewCluster(nil))
	unasked.asked = nil
	if s.Input.OwnerPath != "" || len(unasked.levels) == 0 || len(mrs) == 0 {
		return unasked
	}
	depthInTags, isSettled := 0, true
	for _, mr := range mrs {
		depthInTags = max(depthInTags, stored.DepthOfOwner(mr.have.Tags.Text(stored.TagOwner)))
		isSettled = isSettled && s.RealName(mr.want.Kind, mr.have.ExternalName) != ""
	}
	// Most nested XRs are children of the top XR. Once their tags and a true condition say so, there is no need
	// to ask again. A true condition that states no proof was given with no question asked.
	wasAsked := readCondition(xr).statesAProof()
	if wasAsked && unasked.reachesTop && isSettled && depthInTags == 1 {
		return unasked
	}
	a := climb(xr, s.Objects)
	if a.missing && depthInTags > len(a.levels) {
		a.reachesTop = false // The tags show that the missing XR only had the top XR's name.
	}
	return a
}
