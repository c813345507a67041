package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/state/object"
)

// A Requirement asks Crossplane for one object, or with Labels in place of a name, for all that have them.
type Requirement struct {
	object.Ref
	// IsSchema asks for the kind's schema instead. The answer is one object if the kind is installed, and none if not.
	IsSchema bool              `json:",omitempty"`
	Labels   map[string]string `json:",omitempty"`
}

// Key names the requirement after what it asks for.
func (r Requirement) Key() string {
	if r.IsSchema {
		return "schema of " + r.GroupKind()
	}
	var labels []string
	for _, key := range slices.Sorted(maps.Keys(r.Labels)) {
		labels = append(labels, key+"="+r.Labels[key])
	}
	return r.String() + strings.Join(labels, ",")
}

// An ObjectSource gives the objects that are not among an XR's MRs, such as ProviderConfigs.
type ObjectSource interface {
	// Composed returns one that the XR itself desires, or nil.
	Composed(object.Ref) object.Object
	// Sent returns what the cluster has. Answered is false until Crossplane has been asked.
	Sent(Requirement) (found []object.Object, answered bool)
}

// SentObject returns nil if the cluster has no such object.
func SentObject(objects ObjectSource, ref object.Ref) (found object.Object, answered bool) {
	all, answered := objects.Sent(Requirement{Ref: ref})
	if len(all) == 0 {
		return nil, answered
	}
	return all[0], answered
}

// requestObjects is the ObjectSource of a request.
type requestObjects struct {
	required, extra map[string]*fnv1.Resources
	schemas         map[string]*fnv1.Schema
	composed        map[string]object.Object
}

func objectsOf(req *fnv1.RunFunctionRequest) *requestObjects {
	return &requestObjects{
		required: req.GetRequiredResources(),
		extra:    req.GetExtraResources(), //nolint:staticcheck // Crossplane 1.x has only this.
		schemas:  req.GetRequiredSchemas(),
		composed: map[string]object.Object{},
	}
}

func (o *requestObjects) addComposed(manifest object.Object, xrNamespace string) {
	// It is filed both ways, since only its CRD says whether it has a namespace.
	ref := manifest.Ref()
	ref.Namespace = cmp.Or(xrNamespace, ref.Namespace)
	o.composed[ref.String()] = manifest
	ref.Namespace = ""
	o.composed[ref.String()] = manifest
}

func (o *requestObjects) Composed(ref object.Ref) object.Object { return o.composed[ref.String()] }

func (o *requestObjects) Sent(r Requirement) (found []object.Object, answered bool) {
	if schema, answered := o.schemas[r.Key()]; r.IsSchema && len(schema.GetOpenapiV3().GetFields()) > 0 {
		return []object.Object{object.Of(schema.GetOpenapiV3())}, true
	} else if r.IsSchema {
		return nil, answered
	}
	sent, answered := o.required[r.Key()]
	if !answered {
		sent, answered = o.extra[r.Key()]
	}
	for _, item := range sent.GetItems() {
		found = append(found, object.Of(item.GetResource()))
	}
	return found, answered
}

// noMoreAnswers is for work that Crossplane won't call again for: what it has not sent counts as absent.
type noMoreAnswers struct{ ObjectSource }

func (o noMoreAnswers) Sent(r Requirement) ([]object.Object, bool) {
	found, _ := o.ObjectSource.Sent(r)
	return found, true
}
