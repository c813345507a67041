package function

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/tagging"
)

// A Cluster is what a rehearsal knows besides the MRs.
type Cluster struct {
	Input *v1beta1.Input
	// Credentials stand in for the step's: INI files by name.
	Credentials map[string][]byte
	// Others are the XRs and ProviderConfigs that are at hand.
	Others []*structpb.Struct
}

// A Place is one account and region.
type Place struct {
	Identity tagging.Identity
	Region   string
}

// A Rehearser runs a rebuild's lookups for MRs that exist now. It is safe for concurrent use.
type Rehearser struct {
	function    *Function
	in          *v1beta1.Input
	credentials map[string]*fnv1.Credentials
	xrs         map[string]*structpb.Struct
	configs     map[string]*fnv1.Resources
}

// NewRehearser returns a Rehearser.
func (f *Function) NewRehearser(c Cluster) *Rehearser {
	r := &Rehearser{function: f, in: c.Input, credentials: map[string]*fnv1.Credentials{}, xrs: map[string]*structpb.Struct{}, configs: map[string]*fnv1.Resources{}}
	for name, file := range c.Credentials {
		r.credentials[name] = &fnv1.Credentials{Source: &fnv1.Credentials_CredentialData{CredentialData: &fnv1.CredentialData{Data: map[string][]byte{credentialKey: file}}}}
	}
	for _, other := range c.Others {
		o := object(other.GetFields())
		meta := o.at("metadata")
		if uid := meta.text("uid"); uid != "" {
			r.xrs[uid] = other
		}
		r.configs[objectKey(groupKindOf(o), meta.text("namespace"), meta.text("name"))] = &fnv1.Resources{Items: []*fnv1.Resource{{Resource: other}}}
	}
	return r
}

// Siblings sorts AWS MRs into the groups that Rehearse takes: those of one XR.
func Siblings(mrs []*structpb.Struct) [][]*structpb.Struct {
	var groups [][]*structpb.Struct
	index := map[string]int{}
	for _, mr := range mrs {
		o := object(mr.GetFields())
		key := cmp.Or(o.at("spec", "forProvider", "tags").text(tagOwner), keyOfMR(o))
		if controller := controllerOf(o.at("metadata")); controller != nil {
			key = cmp.Or(controller.text("uid"), objectKey(groupKindOf(controller), o.at("metadata").text("namespace"), controller.text("name")))
		}
		if _, ok := index[key]; !ok {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], mr)
	}
	return groups
}

// Rehearse decides for one XR's MRs as if they were lost. It fails if AWS does.
func (r *Rehearser) Rehearse(ctx context.Context, siblings []*structpb.Struct) ([]Rehearsal, error) {
	xr, hasXR := r.xrOf(siblings[0].GetFields())
	j, current := r.rebuild(xr, hasXR, siblings)
	resolved := r.function.resolve(ctx, j)
	accounts, judge := newAccounts(j), judge{job: j, hasXR: hasXR, current: current, decisions: resolved.decisions}
	rehearsals := make([]Rehearsal, len(resolved.decisions))
	for i := range resolved.decisions {
		d := &resolved.decisions[i]
		if d.problem != nil && d.problem.cause == causeAWS && d.kind.Findable {
			return nil, fmt.Errorf("%s. %s", d.problem.finding, d.problem.fix)
		}
		rehearsals[i] = judge.rehearsalOf(d)
		if id, p := accounts.identityFor(d.resource); p == nil {
			rehearsals[i].Place = Place{id, r.function.regionOf(d.resource)}
		}
	}
	return rehearsals, nil
}

// OwnPlace returns the place of the base credentials in a region.
func (r *Rehearser) OwnPlace(region string) Place {
	keys, _ := newAccounts(&job{req: &fnv1.RunFunctionRequest{Credentials: r.credentials}}).stepCredential("")
	return Place{tagging.Identity{Keys: keys}, region}
}

// rebuild makes the job that a rebuilt cluster would send, and reads the MRs as they are now.
func (r *Rehearser) rebuild(xr *structpb.Struct, hasXR bool, siblings []*structpb.Struct) (*job, map[string]*resource) {
	// Unless both the path and the XR are at hand, the owner is read from the MRs' tags.
	in := *r.in
	if !hasXR && !isStatusPath(in.OwnerPath) {
		in.OwnerPath = ""
	}
	j := newJob(&fnv1.RunFunctionRequest{
		Observed:          &fnv1.State{Composite: &fnv1.Resource{Resource: xr}},
		Credentials:       r.credentials,
		RequiredResources: map[string]*fnv1.Resources{},
	}, &in, false)
	if j.blocked != nil && !hasXR {
		j.blocked = needsXR
	} else if risk := j.riskOfLookups(); risk != nil {
		j.blocked = &risk.problem
	}
	// A rebuilt XR refers to no MR.
	j.xr.object, j.xr.formerOwner = nil, ""
	if in.OwnerPath == "" {
		j.xr.owner = ""
	}

	current := map[string]*resource{}
	for _, mr := range siblings {
		o := object(mr.GetFields())
		now := j.readResource(keyOfMR(o), kindOf(o), o, o)
		// A key that would change keeps the id above, which matches nothing.
		if key := o.at("metadata", "annotations").text(annotationKey); !j.xr.isVolatile(key) {
			now.id = cmp.Or(now.observedTags.resource, resourceTag(now.kind, key))
		}
		current[now.key] = &now
		j.xr.owner = cmp.Or(j.xr.owner, now.observedTags.owner)
		config := now.providerConfigKey()
		j.req.RequiredResources[config] = r.configs[config]
		j.resources = append(j.resources, lost(now))
	}
	j.xr.tenant = cmp.Or(j.xr.tenant, namespaceOfOwner(j.xr.owner))
	if j.xr.isVolatile(j.xr.owner) {
		j.xr.owner = ""
	}
	slices.SortFunc(j.resources, func(a, b resource) int { return cmp.Compare(a.key, b.key) })
	return j, current
}

// xrOf returns the MR's XR, or else as much of it as the MR shows.
func (r *Rehearser) xrOf(mr object) (xr *structpb.Struct, hasXR bool) {
	controller := controllerOf(mr.at("metadata"))
	if xr := r.xrs[controller.text("uid")]; xr != nil {
		return xr, true
	}
	sketch := object{}
	meta := sketch.ensure("metadata")
	meta.set("name", controller.text("name"))
	meta.set("uid", controller.text("uid"))
	meta["labels"] = mr.at("metadata")["labels"]
	if top := meta.at("labels").text(labelComposite); top != "" && top != controller.text("name") {
		meta.set("generateName", top) // Most nested XRs have a generated name.
	}
	return &structpb.Struct{Fields: sketch}, false
}

// lost returns the resource as a rebuild would desire it.
func lost(r resource) resource {
	// The name of an MR that got stuck in its first creation finds what it leaked.
	if r.generated && (!r.isStuck() || r.observedName != "") {
		r.name = ""
	}
	r.observed, r.observedTags, r.observedName, r.desiredName, r.pinned = nil, ownTags{}, "", "", false
	return r
}

func keyOfMR(o object) string {
	return objectKey(groupKindOf(o), o.at("metadata").text("namespace"), o.at("metadata").text("name"))
}
