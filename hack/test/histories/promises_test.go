package histories

import (
	"fmt"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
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
	duplicate      breach = "a resource is duplicated"
	deletion       breach = "a resource that is still wanted is deleted"
	harm           breach = "an MR is harmed"
	importWrites   breach = "an import changes more than tags"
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

func (m *mr) isHeldInDoubt() bool { return strings.Contains(m.held, "doubt") }

// checkNewMR judges the function's decision, before the provider acts on it.
func (w *world) checkNewMR(m *mr) {
	if m.purpose.template == nil || m.purpose.template.idIsGiven() || m.isHeldInDoubt() {
		return
	}
	if m.externalName != "" && m.kind.deadState != "" && w.aws.at(m.address()) == nil {
		w.blame(deadImport, "%s has %s", m.name, m.externalName)
	}
	twins := w.aws.madeFor(m.purpose)
	if m.externalName != "" || slices.ContainsFunc(twins, func(twin *resource) bool { return twin.id == m.idToRead() }) {
		return
	}
	for _, twin := range twins {
		w.blameUnless(w.exceptionFor(twin, m), duplicate, "%s ignores %s", m.name, twin.id)
	}
}

// checkDropped judges a reconcile that lets an MR leave the desired state. No move takes a template away, so its key was renamed.
func (w *world) checkDropped(m *mr, desired map[string]*fnv1.Resource) {
	if t := m.purpose.template; t != nil && m.parent.observed(m.key) == m && m.deletesResource() && w.aws.at(m.address()) != nil {
		w.blameUnless(exceptionForDeletion(m, desired[t.key] != nil), deletion, "%s will delete %s", m.name, m.externalName)
	}
}

func (w *world) blameUnless(excuse exception, b breach, format string, args ...any) {
	if excuse == noException {
		w.blame(b, format, args...)
	} else if !slices.Contains(w.excuses, excuse) {
		w.excuses = append(w.excuses, excuse)
		w.logf("EXCUSED: %s: "+format, append([]any{excuse}, args...)...)
	}
}

func (w *world) checkApplied(before, m *mr, wasObserved bool) {
	// After a rename, Crossplane may apply a new resource to a namesake that it has deleted, and that the function can't see.
	// And the provider gives an MR that is held in doubt its own name, which has not been looked up.
	if wasObserved && before.externalName != "" && !before.isHeldInDoubt() && m.externalName != before.externalName {
		w.blame(harm, "the external name of %s goes from %s to %q", m.name, before.externalName, m.externalName)
	}
	if before.terminating && !before.deletesResource() && m.deletesResource() && w.aws.at(m.address()) != nil {
		w.blame(deletion, "%s was to leave %s, and is now to delete it", m.name, m.externalName)
	}
	const providersTags, awsLimit = 3, 50
	if len(m.tags)+providersTags > awsLimit || len(m.tags) > 0 && !m.kind.hasTags {
		w.blame(harm, "%s gets %d tags", m.name, len(m.tags))
	}
}
