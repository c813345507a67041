package histories

import (
	"fmt"
	"slices"
)

// This file has the promises that must hold at every moment of a history.

// A breach is a way to break a promise.
type breach string

const (
	wrongCondition breach = "a wrong green condition"
	wrongAudit     breach = "a wrong green audit"
	twoManagers    breach = "two MRs manage one resource"
	theft          breach = "an MR manages another's resource"
	deadImport     breach = "a deleted resource is imported"
	duplicate      breach = "a resource with all its tags is duplicated"
	harm           breach = "an MR is harmed"
	neverSettles   breach = "the world never settles"
)

type fault struct {
	breach breach
	detail string
}

func (w *world) blame(b breach, format string, args ...any) {
	if !slices.ContainsFunc(w.faults, func(f fault) bool { return f.breach == b }) {
		w.faults = append(w.faults, fault{b, fmt.Sprintf(format, args...)})
		w.logf("FAULT: %s", w.faults[len(w.faults)-1])
	}
}

// manages is false for an MR that is going away and will leave its resource.
func (m *mr) manages() bool { return m.externalName != "" && (!m.terminating || m.deletesResource()) }

func (w *world) checkManagers() {
	managers := map[address]*mr{}
	for _, c := range w.clusters {
		for _, m := range c.mrs {
			r := w.aws.at(m.address())
			// Two XRs whose Composition gives them one id share it with or without the function.
			if r == nil || !m.manages() || m.purpose.template.idIsGiven() {
				continue
			}
			// The holder check knows an MR by the tags that it wrote, or by its claim. This one was deleted before it wrote any.
			if m.terminating && m.seen == nil && w.shape != claimed {
				continue
			}
			if r.purpose != m.purpose {
				w.blame(theft, "%s has %s", m.name, r.id)
			}
			if other := managers[r.address]; other != nil {
				w.blame(twoManagers, "%s and %s have %s", other.name, m.name, r.id)
			}
			managers[r.address] = m
		}
	}
}

// checkNewMR judges the function's decision, before the provider acts on it.
func (w *world) checkNewMR(m *mr) {
	if m.purpose.template == nil || m.purpose.template.idIsGiven() {
		return
	}
	if m.externalName != "" && m.kind.deadState != "" && w.aws.at(m.address()) == nil {
		w.blame(deadImport, "%s has %s", m.name, m.externalName)
	}
	for _, twin := range w.aws.madeFor(m.purpose) {
		if m.externalName == "" && twin.id != m.idToRead() && w.mustBeFound(twin, m) {
			w.blame(duplicate, "%s ignores %s", m.name, twin.id)
		}
	}
}

// mustBeFound reports whether the function has what it needs to import the resource or refuse, whatever the condition said.
func (w *world) mustBeFound(r *resource, m *mr) bool {
	a, t, level := m.app, m.purpose.template, m.parent.level
	switch {
	case a.hasForged():
		return false // A tenant may lose their own.
	case a.imports[place{level, m.key}] == r.id:
		return true
	case !w.aws.lists(r.kind), r.account != ownAccount && w.partnerIsHidden:
		return false // Nothing shows it, or its account.
	case t.adopts && r.tags["Name"] != "":
		return true
	}
	// After a move that nobody told the function of, it is new.
	hasKey := r.key == m.key || r.key == t.formerKey
	hasOwner := r.home == a.home || r.tags[ownerTag] != "" && r.tags[ownerTag] == a.formerly[level]
	hasScope := slices.Contains([]string{"", a.cluster.name, a.cluster.formerScope}, r.tags[scopeTag])
	return hasKey && hasOwner && hasScope && r.tags["crossplane-resource"] != ""
}

func (w *world) checkApplied(before, m *mr, wasObserved bool) {
	// After a rename, Crossplane may apply a new resource to a namesake that it has deleted, and that the function can't see.
	if wasObserved && before.externalName != "" && m.externalName != before.externalName {
		w.blame(harm, "the external name of %s goes from %s to %q", m.name, before.externalName, m.externalName)
	}
	const providersTags, awsLimit = 3, 50
	if len(m.tags)+providersTags > awsLimit || len(m.tags) > 0 && !m.kind.hasTags {
		w.blame(harm, "%s gets %d tags", m.name, len(m.tags))
	}
}
