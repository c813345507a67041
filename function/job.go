package function

import (
	"maps"
	"slices"
	"sync"
	"unicode/utf8"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/tagging"
)

// A job is one request, read.
type job struct {
	req *fnv1.RunFunctionRequest
	in  *v1beta1.Input
	xr  composite
	// resources are sorted by key.
	resources []resource
	filters   []tagging.Filter
	// blocked is why no lookup can be made: a path that the XR doesn't fill.
	blocked *problem
	// needsRecords means that some resource can be found only by a record.
	needsRecords bool
	// sendsVersion means that the observed resourceVersion goes with the external name.
	sendsVersion bool
	ranBefore    func() bool
}

func newJob(req *fnv1.RunFunctionRequest, in *v1beta1.Input, sendsVersion bool) *job {
	j := &job{req: req, in: in, xr: readComposite(req.GetObserved().GetComposite().GetResource().GetFields(), in)}
	j.sendsVersion, j.ranBefore = sendsVersion, sync.OnceValue(j.hasOwnTags)
	j.readFilters()
	if j.lacksOwnerPath() {
		j.blocked = emptyPath("ownerPath", in.OwnerPath)
	}
	desired, observed := req.GetDesired().GetResources(), req.GetObserved().GetResources()
	j.resources = make([]resource, 0, len(desired))
	for _, key := range slices.Sorted(maps.Keys(desired)) {
		want := object(desired[key].GetResource().GetFields())
		if kind := kindOf(want); kind != nil {
			j.resources = append(j.resources, j.readResource(key, kind, want, observed[key].GetResource().GetFields()))
		}
	}
	j.needsRecords = slices.ContainsFunc(j.resources, func(r resource) bool { return r.needsRecord() })
	return j
}

func (j *job) readFilters() {
	for _, f := range j.in.TagFilters {
		value := f.Value
		if f.ValuePath != "" {
			value = j.xr.textAt(f.ValuePath)
		}
		if value == "" || utf8.RuneCountInString(value) > catalog.MaxTagValue {
			j.blocked = emptyPath("valuePath", f.ValuePath)
		}
		j.filters = append(j.filters, tagging.Filter{Key: f.Key, Values: []string{value}})
	}
}

// lacksOwnerPath reports whether the XR has no value at the Input's ownerPath.
func (j *job) lacksOwnerPath() bool { return j.in.OwnerPath != "" && j.xr.owner == "" }

func (j *job) hasOwnTags() bool {
	for _, r := range j.req.GetDesired().GetResources() {
		if object(r.GetResource().GetFields()).at("spec", "forProvider", "tags").text(tagResource) != "" {
			return true
		}
	}
	return false
}

// real returns the external name, or "" if it is a placeholder.
func (j *job) real(kind *catalog.Kind, name string) string {
	if kind.IsPlaceholder(name) || slices.Contains(j.in.EquivalentEmptyExternalNames[kind.GroupKind], name) {
		return ""
	}
	return name
}

// kindTags are the values of crossplane-kind that the resource may have on AWS.
func (j *job) kindTags(r *resource) []string {
	if j.in.MigrateFrom != nil && r.kind.Namespaced {
		return []string{r.kind.GroupKind, r.kind.ClusterScoped()}
	}
	return []string{r.kind.GroupKind}
}

func kindOf(o object) *catalog.Kind { return catalog.Lookup(o.text("apiVersion"), o.text("kind")) }
