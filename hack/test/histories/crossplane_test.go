package histories

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/state/object"
	"function-aws-importer/hack/test/pipeline"
)

// This file is Crossplane's reconcile of one XR.

func (x *xr) reconcile() {
	if x.app.lacksStep {
		x.applyAll(x.desired())
		return
	}
	rsp := x.runStep()
	if len(rsp.GetConditions()) == 0 {
		panic(fmt.Sprint("the function gave no condition: ", rsp.GetResults()))
	}
	c := rsp.GetConditions()[0]
	shown := condition{c.GetStatus() == fnv1.Status_STATUS_CONDITION_TRUE, c.GetReason(), c.GetMessage()}
	x.app.changed, x.condition = x.app.changed || shown != x.condition, shown
	for _, result := range rsp.GetResults() {
		if result.GetSeverity() == fnv1.Severity_SEVERITY_FATAL {
			x.app.refusal = result.GetMessage()
			x.app.logf("%s is refused: %s", x.name, result.GetMessage())
			return
		}
	}
	x.applyAll(rsp.GetDesired().GetResources())
}

func (x *xr) applyAll(desired map[string]*fnv1.Resource) {
	for _, m := range x.composed {
		if desired[m.key] == nil && !m.terminating {
			m.terminating, m.lingers, x.app.changed = true, 1, true
			x.app.checkDropped(m, desired)
		}
	}
	var composed []*mr
	for _, key := range slices.Sorted(maps.Keys(desired)) {
		if want := object.Of(desired[key].GetResource()); key == childKey {
			x.applyChild(want)
		} else if m := x.applyMR(key, want); m != nil {
			composed = append(composed, m)
		}
	}
	x.composed = composed
}

func (x *xr) runStep() *fnv1.RunFunctionResponse {
	step := pipeline.Step{
		Call: func(req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
			req.Desired = &fnv1.State{Resources: x.desired()}
			return x.app.cluster.function.RunFunction(context.Background(), req)
		},
		Fetch:         x.app.fetch,
		IsCrossplane1: x.app.crossplane1,
	}
	req := &fnv1.RunFunctionRequest{Input: x.app.input(), Observed: x.observedState()}
	if !x.app.crossplane1 {
		req.Meta = &fnv1.RequestMeta{Capabilities: []fnv1.Capability{fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES}}
	}
	rsp, err := step.Run(req)
	if err != nil {
		panic(err)
	}
	return rsp
}

func (x *xr) observedState() *fnv1.State {
	observed := map[string]*fnv1.Resource{}
	for _, m := range x.composed {
		if x.observed(m.key) == m {
			observed[m.key] = &fnv1.Resource{Resource: m.manifest()}
		}
	}
	if x.child != nil {
		observed[childKey] = &fnv1.Resource{Resource: x.child.manifest()}
	}
	return &fnv1.State{Composite: &fnv1.Resource{Resource: x.manifest()}, Resources: observed}
}

func (a *app) fetch(selector *fnv1.ResourceSelector) (items []*fnv1.Resource) {
	found := a.cluster.objects(func(m *meta) bool { return m.isSelectedBy(selector) })
	if strings.HasSuffix(selector.GetKind(), "ProviderConfig") {
		found = append(found, a.providerConfig(selector.GetMatchName()))
	}
	if selector.GetKind() == "Secret" {
		found = a.secretNamed(selector.GetMatchName())
	}
	for _, o := range found {
		items = append(items, &fnv1.Resource{Resource: o})
	}
	return items
}

// compose names a new object. Crossplane 2 gives the same name each time for an XR and a key.
func (x *xr) compose(key string, want object.Object) meta {
	ref := want.Ref()
	m := meta{app: x.app, apiVersion: ref.APIVersion, kindName: ref.Kind, key: key, parent: x, top: x.top}
	m.uid, m.created = x.app.unique("uid"), time.Now()
	suffix := fmt.Sprintf("%.6x", sha256.Sum256([]byte(x.uid+key)))
	if x.app.crossplane1 {
		suffix = x.app.randomSuffix()
	}
	if m.name = cmp.Or(ref.Name, x.top+"-"+suffix); ref.Name == "" || x.app.crossplane1 {
		m.generateName = x.top + "-"
	}
	return m
}

func (m *meta) isNamesakeOf(other *meta) bool {
	return m.kindName == other.kindName && m.name == other.name && m.app.namespace() == other.app.namespace()
}

func (x *xr) applyChild(want object.Object) {
	if x.child != nil {
		return
	}
	c, child := x.app.cluster, &xr{meta: x.compose(childKey, want), level: x.level + 1}
	if !slices.ContainsFunc(c.xrs, func(other *xr) bool { return other.isNamesakeOf(&child.meta) }) {
		x.child, c.xrs, x.app.changed = child, append(c.xrs, child), true
	}
}

// applyMR is server-side apply. It returns nil if another XR controls an MR of that name.
func (x *xr) applyMR(key string, want object.Object) *mr {
	c, m := x.app.cluster, x.observed(key)
	wasObserved := m != nil
	if !wasObserved {
		m = &mr{meta: x.compose(key, want), kind: kindNamed(want.Text("kind")), purpose: x.purposeOf(key)}
		if i := slices.IndexFunc(c.mrs, func(other *mr) bool { return other.isNamesakeOf(&m.meta) }); i >= 0 {
			m = c.mrs[i]
		}
	}
	if m.parent != x {
		return nil
	}
	before, spec := *m, want.At("spec")
	m.key, m.mrSpec = key, mrSpec{
		region:         spec.At("forProvider").Text("region"),
		providerConfig: spec.At("providerConfigRef").Text("name"),
		deletionPolicy: spec.Text("deletionPolicy"),
		policies:       spec.Strings("managementPolicies"),
		tags:           maps.Collect(spec.At("forProvider", "tags").Texts()),
		valueSpec:      readValues(spec.At("forProvider")),
		parentSpec:     readParent(m.kind, spec.At("forProvider")),
		held:           want.At("metadata", "annotations").Text(annotationPrefix + "held"),
		kept:           want.At("metadata", "annotations").Text(annotationPrefix + "kept"),
	}
	m.wasAccepted = m.wasAccepted || before.held != "" && x.app.acceptsAll
	m.formerKey = want.At("metadata", "annotations").Text(annotationPrefix + "former-key")
	m.named = want.At("metadata", "annotations").Text(annotationPrefix + "named")
	if name := want.At("metadata", "annotations").Text(externalNameAnnotation); name != "" || m.ownsName {
		m.externalName, m.ownsName = name, name != ""
	}
	if !slices.Contains(c.mrs, m) {
		c.mrs = append(c.mrs, m)
		x.app.logf("%s composes %q as %s, with the external name %q", x.name, key, m.name, m.externalName)
		x.app.checkNewMR(m)
	} else if before.isHeldInDoubt() && m.seen == nil {
		x.app.checkNewMR(m)
	}
	x.app.checkApplied(&before, m, wasObserved)
	x.app.changed = x.app.changed || before.key != key || !reflect.DeepEqual(before.mrSpec, m.mrSpec)
	return m
}

func (x *xr) purposeOf(key string) purpose {
	for _, t := range x.app.templatesAt(x.level) {
		if t.key == key {
			return purpose{x.app, t}
		}
	}
	return purpose{app: x.app}
}
