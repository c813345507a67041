package state

import (
	"cmp"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// A Cluster is the objects besides MRs that the audit was given: XRs and ProviderConfigs.
type Cluster struct {
	byUID, byRef map[string]object.Object
}

// NewCluster indexes the objects.
func NewCluster(objects []object.Object) *Cluster {
	c := &Cluster{byUID: map[string]object.Object{}, byRef: map[string]object.Object{}}
	for _, o := range objects {
		if uid := o.At("metadata").Text("uid"); uid != "" {
			c.byUID[uid] = o
		}
		c.byRef[o.Ref().String()] = o
	}
	return c
}

// Composed returns nil: what an XR has composed is in the cluster by now.
func (*Cluster) Composed(object.Ref) object.Object { return nil }

// Sent answers requirements by name.
func (c *Cluster) Sent(r Requirement) ([]object.Object, bool) {
	if found := c.byRef[r.Key()]; found != nil {
		return []object.Object{found}, true
	}
	return nil, true
}

// XROf returns the MR's XR, or nil. One that crossplane render has printed has no UID, and goes by its name.
func (c *Cluster) XROf(mr *MR) object.Object {
	if xr := c.byUID[mr.ControllerUID]; xr != nil {
		return xr
	}
	ref := mr.Controller
	for _, ref.Namespace = range []string{mr.Namespace, ""} {
		if xr := c.byRef[ref.String()]; xr != nil && xr.At("metadata").Text("uid") == "" {
			return xr
		}
	}
	return nil
}

// ReadXR reads one of the cluster's XRs.
func (c *Cluster) ReadXR(xr object.Object, in *v1beta1.Input) XR { return readXR(xr, climb(xr, c), in) }

// FromCluster reads the MRs of one XR as they are now. With no Composition at hand, each is taken to be
// desired as it is, but with no external name.
func FromCluster(c *Cluster, siblings []*MR, settings Settings) *State {
	xr := c.XROf(siblings[0])
	hasXR := xr != nil
	if !hasXR {
		xr = sketchXR(siblings[0])
		settings = withoutSpecOwnerPath(settings)
	}
	s := &State{Settings: settings, Objects: c, LacksDesiredState: true}
	ancestors := climb(xr, c)
	s.readXR(xr, ancestors)
	s.XR.Missing = !hasXR
	if !hasXR && siblings[0].HasNestedXR() && siblings[0].Controller.Name != "" {
		// Most nested XRs have a generated name.
		s.XR.Volatile = append(s.XR.Volatile, siblings[0].Controller.Name)
	}
	for _, mr := range siblings {
		s.Resources = append(s.Resources, s.existingResource(mr))
	}
	s.complete()
	s.takeOwnerFromTags()
	// The tags may have an owner that a rebuild could not work out again.
	isNestedInTags := stored.DepthOfOwner(s.XR.Owner) > 0
	if s.Input.OwnerPath == "" &&
		(ancestors.lostAParent && !isNestedInTags || len(ancestors.levels) > maxLevels && isNestedInTags) {
		s.XR.OwnerLasts = false
	}
	if s.Blocked != nil && !hasXR {
		s.Blocked = problem.NeedsXR
	}
	return s
}

// withoutSpecOwnerPath leaves the owner to be read from the MRs' tags. A path into the
// status stays, since no rebuilt XR would fill it.
func withoutSpecOwnerPath(settings Settings) Settings {
	if !isStatusPath(settings.Input.OwnerPath) {
		input := *settings.Input
		input.OwnerPath = ""
		settings.Input = &input
	}
	return settings
}

// sketchXR returns as much of an XR as one of its MRs shows.
func sketchXR(mr *MR) object.Object {
	xr := object.Object{}
	meta := xr.Ensure("metadata")
	meta.Set("name", mr.Controller.Name)
	meta.Set("uid", mr.ControllerUID)
	for key, value := range mr.Labels.Texts() {
		meta.Ensure("labels").Set(key, value)
	}
	return xr
}

func (s *State) existingResource(mr *MR) *Resource {
	want := *mr
	// The generateName of an MR is usually Crossplane's. Only a name that the function gave shows the Composition's.
	want.ExternalName, want.GenerateName = "", ""
	if mr.HasGivenName {
		want.GenerateName = stored.PrefixOfGivenName(mr.Name)
	}
	r := s.newResource(mr.Ref().String(), want, *mr)
	r.CompositionKey = mr.Key
	r.ID = cmp.Or(r.ObservedTags.Resource, stored.ResourceID(mr.Kind, mr.Key))
	return r
}

// takeOwnerFromTags trusts the owner that the step wrote, since the audit may not have been given the step's Input.
func (s *State) takeOwnerFromTags() {
	xr := &s.XR
	xr.forgetFormerOwners()
	if s.Input.OwnerPath == "" {
		xr.Owner = ""
	}
	for _, r := range s.Resources {
		xr.Owner = cmp.Or(xr.Owner, r.ObservedTags.Owner)
	}
	xr.Tenant = cmp.Or(xr.Tenant, stored.NamespaceOfOwner(xr.Owner))
	xr.OwnerLasts = xr.Owner != "" && !xr.IsVolatile(xr.Owner)
	xr.addFormerly()
}

// Siblings sorts MRs into those of one XR each.
func Siblings(mrs []*MR) [][]*MR {
	var groups [][]*MR
	index := map[string]int{}
	for _, mr := range mrs {
		xr := mr.xrIdentity()
		if _, seen := index[xr]; !seen {
			index[xr], groups = len(groups), append(groups, nil)
		}
		groups[index[xr]] = append(groups[index[xr]], mr)
	}
	return groups
}

func (mr *MR) xrIdentity() string {
	if !mr.HasController() {
		return cmp.Or(mr.Tags.Text(stored.TagOwner), mr.Ref().String())
	}
	controller := mr.Controller
	controller.Namespace = mr.Namespace
	return cmp.Or(mr.ControllerUID, controller.String())
}
