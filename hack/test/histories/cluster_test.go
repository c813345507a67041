package histories

import (
	"slices"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function"
)

const xrAPIVersion = "example.org/v1"

// xrKinds are by level.
var xrKinds = []string{"XShop", "XPlatform", "XNetwork", "XSubnets"}

// A cluster is one control plane. Its scope is its name, unless the operator has slipped.
type cluster struct {
	name, scope, formerScope string
	otherScopes              []string
	function                 *function.Function
	xrs                      []*xr
	mrs                      []*mr
}

// An app is what one tenant applies in one cluster.
type app struct {
	*world
	cluster *cluster
	// id stays when the app moves. The Composition makes names from it.
	id string
	home
	steering
	forged forgery
	// secrets has passwords by the Secret's name.
	secrets    map[string]string
	acceptsAll bool
	// xr is the top XR that the tenant applied last.
	xr *xr
}

// A home is the namespace and name of a claim or a top XR.
type home struct{ tenant, name string }

type shape string

const (
	plain      shape = ""
	namespaced shape = "namespaced"
	claimed    shape = "claimed"
)

func (a *app) namespace() string {
	if a.shape == namespaced {
		return a.tenant
	}
	return ""
}

// apply makes a new top XR.
func (a *app) apply() {
	m := meta{app: a, apiVersion: xrAPIVersion, kindName: xrKinds[0], uid: a.unique("uid"), created: time.Now()}
	switch a.shape {
	case plain:
		m.name = a.name + "-" + a.tenant
	case namespaced:
		m.name = a.name
	case claimed:
		m.name, m.generateName = a.name+"-"+a.randomSuffix(), a.name+"-"
	}
	m.top = m.name
	a.xr = &xr{meta: m}
	a.cluster.xrs = append(a.cluster.xrs, a.xr)
}

func (a *app) restart() { a.cluster.function = function.New(a.options()) }

// family is the XR and those below it, top first.
func (x *xr) family() (xrs []*xr) {
	for ; x != nil; x = x.child {
		xrs = append(xrs, x)
	}
	return xrs
}

// observed returns nil if the XR has no MR under the key.
func (x *xr) observed(key string) *mr {
	for _, m := range x.composed {
		if m.key == key && slices.Contains(x.app.cluster.mrs, m) {
			return m
		}
	}
	return nil
}

// deleteXR is kubectl's: the XRs go at once, and their MRs when the provider is done.
func (c *cluster) deleteXR(top *xr, lingers int) {
	family := top.family()
	c.xrs = slices.DeleteFunc(c.xrs, func(x *xr) bool { return slices.Contains(family, x) })
	for _, m := range c.mrs {
		if slices.Contains(family, m.parent) && !m.terminating {
			m.terminating, m.lingers = true, lingers
		}
	}
}

// loseMR leaves its resource as it is.
func (c *cluster) loseMR(lost *mr) {
	c.mrs = slices.DeleteFunc(c.mrs, func(m *mr) bool { return m == lost })
}

// lose takes away all of the app's objects, and leaves AWS as it is.
func (a *app) lose() {
	a.cluster.xrs = slices.DeleteFunc(a.cluster.xrs, func(x *xr) bool { return x.app == a })
	a.cluster.mrs = slices.DeleteFunc(a.cluster.mrs, func(m *mr) bool { return m.app == a })
}

// objects are the cluster's XRs and MRs that pass the test.
func (c *cluster) objects(passes func(*meta) bool) (found []*structpb.Struct) {
	for _, x := range c.xrs {
		if passes(&x.meta) {
			found = append(found, x.manifest())
		}
	}
	for _, m := range c.mrs {
		if passes(&m.meta) {
			found = append(found, m.manifest())
		}
	}
	return found
}

func (m *meta) isSelectedBy(s *fnv1.ResourceSelector) bool {
	listsAllNamespaces := s.GetMatchLabels() != nil && s.GetNamespace() == ""
	inNamespace := listsAllNamespaces || m.app.namespace() == "" || m.app.namespace() == s.GetNamespace()
	if m.kindName != s.GetKind() || m.apiVersion != s.GetApiVersion() || !inNamespace {
		return false
	}
	for name, value := range s.GetMatchLabels().GetLabels() {
		if m.labels()[name] != value {
			return false
		}
	}
	return s.GetMatchLabels() != nil || m.name == s.GetMatchName()
}

// providerConfig is cluster-scoped in either API scope.
func (w *world) providerConfig(name string) *structpb.Struct {
	spec := fields{"credentials": fields{"source": "Secret"}}
	switch isPartner := name == partnerConfig; {
	case isPartner && !w.partnerIsHidden:
		spec["assumeRoleChain"] = []any{fields{"roleARN": "arn:aws:iam::" + partnerAccount + ":role/provider"}}
	case !isPartner && w.ownConfig == assumedRole:
		spec["assumeRoleChain"] = []any{fields{"roleARN": "arn:aws:iam::" + ownAccount + ":role/provider"}}
	case !isPartner && w.ownConfig == irsa:
		spec["credentials"] = fields{"source": "IRSA"}
	}
	config := fields{
		"apiVersion": "aws.upbound.io/v1beta1",
		"kind":       "ProviderConfig",
		"metadata":   fields{"name": name},
		"spec":       spec,
	}
	if w.shape == namespaced {
		config["apiVersion"], config["kind"] = "aws.m.upbound.io/v1beta1", "ClusterProviderConfig"
	}
	return toStruct(config)
}
