package histories

import (
	"slices"

	"function-aws-importer/function/state/object"
)

// This file has the kinds whose id is unique only within a parent. Each template of each app has a parent of its own, so
// their namesakes are never the same resource: every permission is called "allow", and each tenant may have the rule "r1".

const statementID = "allow"

// A parentSpec names a parent in one field, as a value or as a reference that the provider resolves.
type parentSpec struct{ parentField, parentID, parentRef string }

// withParents has dice of its own, so that a seed's history stays the same otherwise.
func (h history) withParents(seed int) history {
	d := newDice(seed + 1<<32)
	h.templates = slices.Clone(h.templates)
	for i := range h.templates {
		t := &h.templates[i]
		if within := map[*kind]*kind{rule: permission, table: eventRule, gateway: eventRule}[t.kind]; within != nil &&
			d.oneIn(2) {
			t.kind, t.refersToParent = within, d.oneIn(2)
		}
	}
	return h
}

func (a *app) parentOf(t *template) parentSpec {
	switch {
	case t.kind.parentField == "":
		return parentSpec{}
	case t.refersToParent:
		return parentSpec{parentField: t.kind.parentField, parentRef: a.givenID(t)}
	}
	return parentSpec{parentField: t.kind.parentField, parentID: a.givenID(t)}
}

func readParent(k *kind, forProvider object.Object) parentSpec {
	return parentSpec{k.parentField, forProvider.Text(k.parentField), forProvider.At(k.parentField + "Ref").Text("name")}
}

func (p parentSpec) addParentTo(forProvider fields) {
	setIfAny(forProvider, p.parentField, p.parentID)
	if p.parentRef != "" {
		forProvider[p.parentField+"Ref"] = fields{"name": p.parentRef}
	}
}

// newID gives a parent's first permission the id that all share. A further one gets its own, so that a duplicate shows.
func (w *world) newID(m *mr) string {
	if m.kind == permission && !slices.ContainsFunc(w.aws.resources, func(r *resource) bool { return r.purpose == m.purpose }) {
		return statementID
	}
	return w.unique("id")
}

// isOfANamesakeOf reports whether a record with the resource's id is about a resource in another parent.
func (s sighting) isOfANamesakeOf(r *resource) bool {
	isOthersKey := func(t *template) bool { return t != r.purpose.template && t.level == r.level && s.isUnderKey(t.key) }
	isOthers := s.purpose.app != r.purpose.app || s.level != r.level || slices.ContainsFunc(r.purpose.app.templates, isOthersKey)
	return r.kind.parentField != "" && isOthers
}
