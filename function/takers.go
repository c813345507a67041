package function

import (
	"maps"
	"slices"
)

// A holding identifies an AWS resource: a name is unique only for its kind, account and region.
type holding struct{ kind, providerConfig, region, externalName string }

// takers know which AWS resources the XR's MRs have already. One resource has one taker.
type takers struct {
	// held and matched map to the sibling's key.
	held    map[holding]string
	matched map[string]string
}

func holdingOf(r *resource, externalName string) holding {
	h := holding{kind: r.kind.Name, providerConfig: r.providerConfig(), externalName: externalName}
	if !r.kind.Global {
		h.region = r.region()
	}
	return h
}

func newTakers(j *job, decisions []decision, named []*search) *takers {
	t := &takers{held: map[holding]string{}, matched: map[string]string{}}
	// An MR that has left the desired state is about to be deleted, and its resource with it.
	observed := j.req.GetObserved().GetResources()
	for _, key := range slices.Sorted(maps.Keys(observed)) {
		mr := object(observed[key].GetResource().GetFields())
		if kind := kindOf(mr); kind != nil && j.req.GetDesired().GetResources()[key] == nil {
			t.held[holdingOf(&resource{kind: kind, observed: mr}, mr.at("metadata", "annotations").text(annotationExternalName))] = key
		}
	}
	for _, d := range decisions {
		t.held[holdingOf(d.resource, d.desiredName)] = d.key
		t.held[holdingOf(d.resource, d.observedName)] = d.key
	}
	for _, s := range named {
		for _, c := range s.candidates {
			t.matched[c.arn] = s.key
		}
	}
	return t
}

// holder returns the key of a sibling that has the name already.
func (t *takers) holder(r *resource, externalName string) (string, bool) {
	key, ok := t.held[holdingOf(r, externalName)]
	return key, ok && externalName != "" && key != r.key
}

func (t *takers) includes(r *resource, c candidate) bool {
	_, held := t.holder(r, c.name())
	_, matched := t.matched[c.arn]
	return held || matched
}

// refuseSecondTakers refuses an import of what a sibling has, or is importing too.
func refuseSecondTakers(j *job, decisions []decision) {
	if !slices.ContainsFunc(decisions, func(d decision) bool { return d.outcome == outcomeImported }) {
		return
	}
	t := newTakers(j, decisions, nil)
	for i := range decisions {
		d := &decisions[i]
		if d.outcome != outcomeImported {
			continue
		}
		if sibling, held := t.holder(d.resource, d.externalName); held {
			d.refuse(takenBySibling(d.externalName, sibling))
		} else {
			t.held[holdingOf(d.resource, d.externalName)] = d.key
		}
	}
}
