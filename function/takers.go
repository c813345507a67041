package function

import (
	"maps"
	"slices"
)

// A holding identifies an AWS resource: a name is unique only for its kind, account and region.
type holding struct{ kind, providerConfig, region, externalName string }

// takers know which AWS resources the XR's MRs have already. One resource has one taker.
type takers struct {
	// held maps to the sibling's key; matched holds the ARNs that siblings found by name.
	held    map[holding]string
	matched map[string]bool
}

func holdingOf(r *resource, externalName string) holding {
	h := holding{kind: r.kind.Name, providerConfig: r.providerConfig(), externalName: externalName}
	if !r.kind.Global {
		h.region = r.region()
	}
	return h
}

func newTakers(j *job, named []*search) *takers {
	t := &takers{held: map[holding]string{}, matched: map[string]bool{}}
	// An MR that has left the desired state is about to be deleted, and its resource with it.
	observed := j.req.GetObserved().GetResources()
	for _, key := range slices.Sorted(maps.Keys(observed)) {
		mr := object(observed[key].GetResource().GetFields())
		if kind := kindOf(mr); kind != nil && j.req.GetDesired().GetResources()[key] == nil {
			t.held[holdingOf(&resource{kind: kind, observed: mr}, mr.at("metadata", "annotations").text(annotationExternalName))] = key
		}
	}
	for _, r := range j.resources {
		t.held[holdingOf(&r, r.desiredName)] = r.key
		t.held[holdingOf(&r, r.observedName)] = r.key
	}
	for _, s := range named {
		for _, c := range s.candidates {
			t.matched[c.arn] = true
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
	return held || t.matched[c.arn]
}

// refuseSecondTakers refuses an import of what a sibling has, or is importing too.
func refuseSecondTakers(j *job, decisions []decision) {
	if !slices.ContainsFunc(decisions, func(d decision) bool { return d.outcome == outcomeImported }) {
		return
	}
	t := newTakers(j, nil)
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
