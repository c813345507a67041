package state

import (
	"slices"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/stored"
)

// BeforeInstall reads the MRs of an XR that the step has never seen, so the owner is worked out and not read from tags.
// The cluster must have the XR.
func BeforeInstall(c *Cluster, siblings []*MR, settings Settings) *State {
	xr := c.XROf(siblings[0])
	s := &State{Settings: settings, Objects: c, LacksDesiredState: true}
	s.readXR(xr, climb(xr, c))
	if uid := siblings[0].ControllerUID; s.XR.UID == "" && uid != "" {
		s.XR.Volatile = append(s.XR.Volatile, uid)
	}
	for _, mr := range siblings {
		r := s.existingResource(mr)
		r.ID = stored.ResourceID(mr.Kind, mr.Key)
		if s.isPinnedInRender(mr) && r.ObservedTags.Count() == 0 {
			r.Pinned, r.DesiredExternalName = true, r.ObservedExternalName
		}
		s.Resources = append(s.Resources, r)
	}
	s.complete()
	return s
}

// isPinnedInRender goes by this: no provider has run on what is rendered, so the Composition or this step has named it.
// If the step has warned of a lasting risk, the name may be one that it passed on from an observed MR.
func (s *State) isPinnedInRender(mr *MR) bool {
	isRendered := s.XR.UID == "" && mr.Created == "" && mr.ResourceVersion == "" && mr.ID == "" && mr.ARN == ""
	passing := []problem.Reason{"", problem.ReasonRecoverable, problem.ReasonCreating, problem.ReasonTagsNotSynced}
	return isRendered && mr.ExternalName != "" && slices.Contains(passing, s.XR.Condition.Reason)
}
