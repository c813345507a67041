package histories

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// provide is one pass of the provider over a cluster's MRs.
func (w *world) provide(c *cluster) {
	for _, m := range slices.Clone(c.mrs) {
		if m.terminating {
			w.finalize(m)
		} else {
			w.sync(m)
		}
	}
}

// stuck is how long an MR lingers whose resource something else depends on.
const stuck = -1

func (w *world) finalize(m *mr) {
	if m.lingers == stuck {
		return
	}
	w.changed = true
	if m.lingers > 0 {
		m.lingers--
		return
	}
	if r := w.aws.at(m.address()); r != nil && m.deletesResource() {
		w.logf("%s deletes %s", m.name, r.id)
		w.destroyResourceOf(m)
	}
	m.app.cluster.loseMR(m)
}

// destroyResourceOf is a slip if an annotation then names what is gone, or if data may have lost its key.
func (w *world) destroyResourceOf(m *mr) {
	if t := m.purpose.template; t != nil && (t.adopts || m.app.imports[place{t.level, t.key}] != "" || t.kind == key) {
		w.hasSlipped = true
	}
	w.aws.destroy(w.aws.at(m.address()))
}

var (
	isSynced     = condition{isTrue: true, reason: "ReconcileSuccess"}
	isPaused     = condition{reason: "ReconcilePaused"}
	isUnresolved = condition{reason: "ReconcileError", message: "cannot resolve references"}
	isNotOnAWS   = condition{reason: "ReconcileError", message: "observe failed: external resource does not exist"}
)

func (w *world) sync(m *mr) {
	synced := w.reconcileMR(m)
	w.changed, m.synced = w.changed || synced != m.synced, synced
}

func (w *world) reconcileMR(m *mr) condition {
	if !m.allows("Observe") {
		return isPaused
	}
	if m.kind.hasTags {
		m.providerTags = map[string]string{
			"crossplane-name":           m.name,
			"crossplane-kind":           strings.ToLower(m.kind.name) + "." + m.kind.apiGroup(w.shape == namespaced),
			"crossplane-providerconfig": m.providerConfig,
		}
	}
	m.externalName = m.idToRead()
	if !m.prepare() {
		return isUnresolved
	}
	r, tags := w.aws.at(m.address()), m.allTags()
	switch {
	case m.held != "" && m.allows("LateInitialize") && m.synced != isSynced:
		return isSynced // Saving the spec discards the observation, and a missing resource looks the same.
	case r == nil && !m.allows("Create") && m.allows("LateInitialize"):
		return isSynced
	case r == nil && !m.allows("Create"):
		return isNotOnAWS
	case r == nil:
		r = w.create(m)
	case m.allows("Update") && !maps.Equal(r.tags, tags):
		r.tags, r.key, r.home = tags, m.key, m.app.home
		w.aws.publish(r)
	}
	w.syncValues(m, r)
	w.changed = w.changed || m.seen != r || !maps.Equal(m.syncedTags, r.tags)
	m.seen, m.syncedTags = r, r.tags
	return isSynced
}

// idToRead is where the provider looks before it creates anything.
func (m *mr) idToRead() string {
	switch m.kind.id {
	case fromSpec:
		return m.app.givenID(m.purpose.template)
	case fromName:
		return cmp.Or(m.externalName, m.name)
	case fromAWS:
	}
	return m.externalName
}

// create takes a pinned id for that of a resource that someone made by hand.
func (w *world) create(m *mr) *resource {
	if m.kind.id == fromAWS && !m.purpose.template.idIsGiven() {
		m.externalName = w.newID(m)
	}
	if m.purpose.template != nil && len(w.aws.madeFor(m.purpose)) > 0 {
		w.duplicates = append(w.duplicates, m.key)
	}
	w.logf("%s creates %s", m.name, m.externalName)
	r := &resource{
		address: m.address(),
		purpose: m.purpose,
		tags:    m.allTags(),
		values:  m.wantedValues(),
		key:     m.key,
		home:    m.app.home,
	}
	r.level = m.parent.level
	w.aws.resources = append(w.aws.resources, r)
	m.hasCreated = m.kind.id != fromAWS || !m.purpose.template.idIsGiven()
	w.aws.publish(r)
	return r
}

func (m *mr) allTags() map[string]string {
	tags := maps.Clone(m.tags)
	maps.Copy(tags, m.providerTags)
	return tags
}
