package histories

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

// This file has what a resource holds besides its tags, and the promise that an import leaves it as it is.
// Every resource has a size. A database also has a password, and may select the security groups of its XR.

const groupsField, groupsSelector = "vpcSecurityGroupIds", "vpcSecurityGroupIdSelector"

// values are a resource's on AWS.
type values struct {
	size, password string
	groups         []string
}

// valueSpec is what Crossplane applies of them.
type valueSpec struct {
	size, secret               string
	groups                     []string
	selects, generatesPassword bool
}

// valueState is what the provider keeps of them for one MR.
type valueState struct {
	// resolved are the groups that the selector gave, and reported are the values in the status.
	resolved []string
	reported values
	// believed is the password that the provider takes AWS to have. It is the Secret's at the first read.
	believed   string
	hasManaged bool
}

var valueMoves = []*move{
	{"resize a resource in the console, and lose its MR", 2, slip(resizeAndLose)},
	{
		"lose the XR, its MRs and its Secrets, which come back later",
		2,
		func(a *app, _ *template) { a.withoutSecrets(func() { a.lose(); a.apply() }) },
	},
	{
		"accept all differences for a while",
		1,
		func(a *app, _ *template) { a.acceptsAll = true; a.settle(); a.acceptsAll = false },
	},
}

// withValues has dice of its own, so that a seed's history stays the same otherwise.
func (h history) withValues(seed int) history {
	d := newDice(-seed)
	h.templates, h.steps = slices.Clone(h.templates), slices.Clone(h.steps)
	for i := range h.templates {
		t := &h.templates[i]
		if (t.kind == table || t.kind == ipSet) && t.kind != h.setup.unlisted && d.oneIn(2) {
			t.kind = database
			// In a first life the selector waits for a candidate, so one must come no later.
			t.selects = slices.ContainsFunc(h.templates, func(g template) bool {
				return g.kind == group && g.level == t.level && g.stage <= t.stage && !g.absent
			})
		}
	}
	for range pick(d, 0, 0, 1, 2) {
		added := step{d.move(valueMoves), 0, d.IntN(len(h.templates)), pick(d, untilSettled, d.IntN(6)), d.Int()}
		h.steps = slices.Insert(h.steps, d.IntN(len(h.steps)+1), added)
	}
	return h
}

func resizeAndLose(a *app, t *template) {
	if m := a.mrOf(t); m != nil && m.seen != nil && !a.hasOtherMRFor(m) {
		m.seen.size = "large"
		a.cluster.loseMR(m)
	}
}

func (a *app) hasOtherMRFor(m *mr) bool {
	return slices.ContainsFunc(a.cluster.mrs, func(other *mr) bool { return other != m && other.purpose == m.purpose })
}

// withoutSecrets lets the world settle after the move, before the Secrets are back. Crossplane 1 can't be
// asked for a Secret, so there the operator does as the condition says, and restores them first.
func (a *app) withoutSecrets(move func()) {
	backup := a.secrets
	if !a.crossplane1 {
		a.secrets = map[string]string{}
	}
	move()
	a.settle()
	for name, password := range backup {
		// A Secret that the provider has filled for a new database is not overwritten.
		a.secrets[name] = cmp.Or(a.secrets[name], password)
	}
}

func (a *app) valuesOf(t *template) valueSpec {
	v := valueSpec{size: "small", selects: t.selects}
	if t.kind == database {
		v.secret, v.generatesPassword = a.givenID(t), true
	}
	return v
}

func readValues(forProvider object.Object) valueSpec {
	return valueSpec{
		size: forProvider.Text(
			"size",
		),
		secret:            forProvider.At("masterPasswordSecretRef").Text("name"),
		groups:            forProvider.Strings(groupsField),
		selects:           forProvider.At(groupsSelector) != nil,
		generatesPassword: forProvider.Text("autoGeneratePassword") == "true",
	}
}

func (v valueSpec) addTo(forProvider fields) {
	maps.Copy(forProvider, values{size: v.size, groups: v.groups}.fields())
	if v.selects {
		forProvider[groupsSelector] = fields{"matchControllerRef": true}
	}
	if v.secret != "" {
		forProvider["autoGeneratePassword"] = v.generatesPassword
		forProvider["masterPasswordSecretRef"] = fields{"namespace": "secrets", "name": v.secret, "key": "password"}
	}
}

// fields leaves out the password, which AWS doesn't return.
func (v values) fields() fields {
	f := fields{}
	setIfAny(f, "size", v.size)
	if len(v.groups) > 0 {
		f[groupsField] = list(v.groups)
	}
	return f
}

func (a *app) secretNamed(name string) []*structpb.Struct {
	if a.secrets[name] == "" {
		return nil
	}
	return []*structpb.Struct{toStruct(fields{
		"apiVersion": "v1", "kind": "Secret", "metadata": fields{"name": name}, "data": fields{"password": a.secrets[name]},
	})}
}

// allGroups is the list in the spec. Each item has its own owner, so Crossplane's and the resolver's add up.
func (m *mr) allGroups() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.groups, m.resolved))))
}

// prepare is what the provider does before each read, whatever the policies allow. It returns false while the selector can't be resolved.
func (m *mr) prepare() bool {
	if m.generatesPassword && m.app.secrets[m.secret] == "" {
		m.app.secrets[m.secret], m.app.changed = m.app.unique("password"), true
	}
	if !m.selects || len(m.allGroups()) > 0 {
		return true
	}
	var found []string
	for _, candidate := range m.app.cluster.mrs {
		if candidate.parent == m.parent && candidate.kind == group {
			found = append(found, candidate.externalName)
		}
	}
	if len(found) == 0 || slices.Contains(found, "") {
		return false
	}
	m.resolved, m.app.changed = found, true
	return true
}

func (m *mr) wantedValues() values {
	return values{size: m.size, groups: m.allGroups(), password: m.app.secrets[m.secret]}
}

// syncValues writes what differs, and judges an MR's first chance to do so.
func (w *world) syncValues(m *mr, r *resource) {
	wanted := m.wantedValues()
	if m.seen != r {
		m.believed = wanted.password
	}
	if m.allows("Update") {
		before := r.values
		if r.size, r.groups = wanted.size, wanted.groups; wanted.password != m.believed {
			r.password, m.believed = wanted.password, wanted.password
		}
		w.checkImport(m, before, r.values)
		m.hasManaged = true
	}
	w.changed = w.changed || fmt.Sprint(m.reported) != fmt.Sprint(r.values)
	m.reported = r.values
}

func (w *world) checkImport(m *mr, before, after values) {
	excuse := noException
	switch isIntact := fmt.Sprint(before) == fmt.Sprint(after) && m.believed == after.password; {
	case m.hasManaged, isIntact:
		return
	case m.wasAccepted, m.app.hasForged():
		excuse = asTold
	case !m.ownsName || m.purpose.template.idIsGiven():
		excuse = foundByProvider
	}
	w.blameUnless(excuse, importWrites, "%s finds %+v, leaves %+v and publishes %q", m.name, before, after, m.believed)
}
