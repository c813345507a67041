package state

import (
	"cmp"
	"slices"

	"function-aws-importer/function/state/object"
)

// A Reference is an MR's Ref and Selector for one field of its spec.
type Reference struct {
	Name            string
	MatchLabels     object.Object
	MatchController bool
}

func readReference(forProvider object.Object, refField, selectorField string) Reference {
	selector := forProvider.At(selectorField)
	return Reference{
		Name:            forProvider.At(refField).Text("name"),
		MatchLabels:     selector.At("matchLabels"),
		MatchController: selector.Text("matchControllerRef") == "true",
	}
}

// selects takes a sibling. As in Crossplane, a name wins over a selector.
func (ref Reference) selects(r *Resource, xr *XR) bool {
	if ref.Name != "" {
		return ref.Name == r.Name
	}
	for key, value := range ref.MatchLabels.Texts() {
		if labelOf(r, xr, key) != value {
			return false
		}
	}
	return ref.MatchController || len(ref.MatchLabels) > 0
}

func labelOf(r *Resource, xr *XR, key string) string {
	return cmp.Or(xr.labelOfItsMRs(key), r.Desired.Labels.Text(key), r.Observed.Labels.Text(key))
}

// linkPairs finds the requester of each accepter, where its spec points to exactly one sibling.
func (s *State) linkPairs() {
	index := referenceIndex{state: s, filed: map[fieldOfKind]map[string][]*Resource{}}
	for _, accepter := range s.Resources {
		if !accepter.IsAccepter() {
			continue
		}
		var requesters []*Resource
		for _, r := range index.candidates(accepter.OtherEndKind(), accepter.Desired.Requester) {
			if len(requesters) > 1 {
				break
			} else if accepter.Desired.Requester.selects(r, &s.XR) {
				requesters = append(requesters, r)
			}
		}
		if len(requesters) == 1 && requesters[0].Partner == "" {
			accepter.Partner, requesters[0].Partner = requesters[0].Key, accepter.Key
		}
	}
}

// A referenceIndex spares a large XR from trying each reference on each sibling.
type referenceIndex struct {
	state *State
	// filed has, for a kind and a field, the resources by their value in that field.
	filed map[fieldOfKind]map[string][]*Resource
}

type fieldOfKind struct{ kind, field string }

// candidates returns at least those of the kind that the reference selects.
func (x referenceIndex) candidates(kind string, ref Reference) []*Resource {
	if ref.Name != "" {
		return x.by(kind, "name", func(r *Resource) string { return r.Name })[ref.Name]
	}
	if !ref.MatchController && len(ref.MatchLabels) == 0 {
		return nil
	}
	fewest := x.by(kind, "", func(*Resource) string { return "" })[""]
	for key, value := range ref.MatchLabels.Texts() {
		labelled := x.by(kind, "label "+key, func(r *Resource) string { return labelOf(r, &x.state.XR, key) })[value]
		if len(labelled) < len(fewest) {
			fewest = labelled
		}
	}
	return fewest
}

func (x referenceIndex) by(kind, field string, valueOf func(*Resource) string) map[string][]*Resource {
	at := fieldOfKind{kind, field}
	if x.filed[at] == nil {
		x.filed[at] = map[string][]*Resource{}
		for _, r := range x.state.Resources {
			if r.Kind.Name == kind {
				x.filed[at][valueOf(r)] = append(x.filed[at][valueOf(r)], r)
			}
		}
	}
	return x.filed[at]
}

// IsAccepter reports whether it takes up an AWS resource that a requester has made.
func (r *Resource) IsAccepter() bool {
	return r.Kind.Pair != nil && r.Kind.Name == r.Kind.Pair.Accepter
}

// OtherEndKind returns the name of the other kind of its pair. It must be of one.
func (r *Resource) OtherEndKind() string {
	if r.IsAccepter() {
		return r.Kind.Pair.Requester
	}
	return r.Kind.Pair.Accepter
}

// An End is one of the two kinds that stand for the AWS resource with this external name.
type End struct{ Kind, ExternalName string }

// HasOtherEnd reports whether a sibling is of the other kind of the resource's pair, linked or not.
func (s *State) HasOtherEnd(r *Resource) bool {
	return r.Kind.Pair != nil &&
		slices.ContainsFunc(s.Resources, func(sibling *Resource) bool { return sibling.Kind.Name == r.OtherEndKind() })
}
