package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	labelApp  = "example.org/app"
	labelPart = "example.org/part"
	// labelVersion is a Composition's checksum, which Crossplane copies to its revision.
	labelVersion = "example.org/version"
)

// A part is one composed resource: an MR, or a layer with parts of its own.
type part struct {
	key  string
	kind kind
	// firstKey is set once the key is renamed, so that the part keeps its slot.
	firstKey string
	// With no name, Crossplane generates one.
	name, region, config string
	// fields are more of forProvider, as YAML.
	fields      string
	annotations map[string]string
	// deletes means that the resource goes with its MR.
	deletes bool
	// sharesID puts its id into the XR's status once it is observed. The next two name parts that do so.
	sharesID bool
	// after is the part that it is not composed without.
	after string
	// groups are the parts whose ids make up its list of security groups, as far as they are known.
	groups []string

	parts []part
	// namedAfterParent gives a layer the name of the XR that composes it.
	namedAfterParent bool
}

// mrsOf returns the parts that are MRs, at any depth.
func mrsOf(parts []part) (mrs []part) {
	for _, p := range parts {
		if p.kind != layer {
			mrs = append(mrs, p)
		}
		mrs = append(mrs, mrsOf(p.parts)...)
	}
	return mrs
}

// mapping joins the entries that are not empty into a YAML mapping.
func mapping(entries ...string) string {
	return "{" + strings.Join(slices.DeleteFunc(entries, func(entry string) bool { return entry == "" }), ", ") + "}"
}

// entry is empty if the value is.
func entry(key, value string) string {
	if value == "" {
		return ""
	}
	return key + ": " + value
}

// keeping is the part of an MR's spec that makes its resource outlive it.
func keeping(k kind) string {
	if k.namespaced {
		return "managementPolicies: [Observe, Create, Update, LateInitialize]"
	}
	return "deletionPolicy: Orphan"
}

func (p part) spec() string {
	var region, policy, config string
	if !p.kind.global {
		region = "region: " + cmp.Or(p.region, "eu-west-1")
	}
	if !p.deletes {
		policy = keeping(p.kind)
	}
	if p.config != "" {
		config = "providerConfigRef: {name: " + p.config + "}"
	}
	return mapping(policy, config, "forProvider: "+mapping(region, p.kind.required, p.fields))
}

// template is patch-and-transform's. The path is the keys from the top XR down, joined by dots.
func (p part) template(app, path string) string {
	spec := p.spec()
	if p.kind == layer {
		spec = "{compositionRef: {name: " + app + "." + path + "}}"
	}
	var annotations []string
	for key, value := range p.annotations {
		annotations = append(annotations, fmt.Sprintf("%s: %q", key, value))
	}
	slices.Sort(annotations)
	labels := mapping(entry(labelApp, app), entry(labelPart, path))
	metadata := mapping(entry("name", p.name), "labels: "+labels, "annotations: "+mapping(annotations...))
	base := mapping("apiVersion: "+p.kind.apiVersion(), "kind: "+p.kind.name, "metadata: "+metadata, "spec: "+spec)
	return mapping("name: "+p.key, "base: "+base, "patches: ["+strings.Join(p.patches(), ", ")+"]")
}

const (
	patchName  = "{type: FromCompositeFieldPath, fromFieldPath: metadata.name, toFieldPath: metadata.name}"
	patchID    = "{type: ToCompositeFieldPath, fromFieldPath: status.atProvider.id, toFieldPath: status.ids.%s}"
	patchAfter = `{type: FromCompositeFieldPath, fromFieldPath: status.ids.%s, toFieldPath: metadata.annotations.after,
    policy: {fromFieldPath: Required}}`
	patchGroup = `{type: FromCompositeFieldPath, fromFieldPath: status.ids.%s, toFieldPath: spec.forProvider.vpcSecurityGroupIds,
    policy: {toFieldPath: MergeObjectsAppendArrays},
    transforms: [{type: string, string: {type: Format, fmt: '["%%s"]'}}, {type: convert, convert: {toType: array, format: json}}]}`
)

func (p part) patches() (patches []string) {
	if p.namedAfterParent {
		patches = append(patches, patchName)
	}
	if p.sharesID {
		patches = append(patches, fmt.Sprintf(patchID, p.key))
	}
	if p.after != "" {
		patches = append(patches, fmt.Sprintf(patchAfter, p.after))
	}
	for _, key := range p.groups {
		patches = append(patches, fmt.Sprintf(patchGroup, key))
	}
	return patches
}

const compositionTemplate = `
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: %s, labels: {%s: v%d}}
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: %s}
  mode: Pipeline
  pipeline: [%s]`

func step(function, apiVersion, kind, fields string) string {
	input := mapping("apiVersion: "+apiVersion, "kind: "+kind, fields)
	return mapping("step: "+function, "functionRef: {name: "+function+"}", "input: "+input)
}

// composition names the top one. Each kind has its own, since a Composition's can't change.
func (a *app) composition() string { return a.name + "-" + strings.ToLower(a.xrKind().name) }

// compose applies the Composition for the parts at the path, and those of their layers.
func (a *app) compose(ctx context.Context, path []string, parts []part) {
	name, xr, input := a.composition(), a.xrKind(), a.input
	if len(path) > 0 {
		name, xr, input = a.name+"."+strings.Join(path, "."), layer, cmp.Or(a.layerInput, a.input)
	}
	var templates []string
	for _, p := range parts {
		below := slices.Concat(path, []string{cmp.Or(p.firstKey, p.key)})
		templates = append(templates, p.template(a.name, strings.Join(below, ".")))
		if p.kind == layer {
			a.compose(ctx, below, p.parts)
		}
	}
	resources := "resources: [" + strings.Join(templates, ", ") + "]"
	steps := step("function-patch-and-transform", "pt.fn.crossplane.io/v1beta1", "Resources", resources)
	if input != "" && !a.omitsStep {
		steps += ", " + step("function-aws-importer", "aws-importer.fn.wellhub.cloud/v1beta1", "Input", input)
	}
	version := crc32.ChecksumIEEE([]byte(steps))
	a.apply(ctx, fmt.Sprintf(compositionTemplate, name, labelVersion, version, xr.name, steps))
	a.awaitRevision(ctx, name, fmt.Sprint("v", version))
}

// awaitRevision keeps an XR from starting with an older one.
func (k *kube) awaitRevision(ctx context.Context, composition, version string) {
	await(ctx, func() error {
		revisions, err := k.list(ctx, compositionRevision, client.MatchingLabels{"crossplane.io/composition-name": composition})
		if err != nil {
			return err
		}
		slices.SortFunc(revisions, func(x, y *object) int { return cmp.Compare(revisionOf(y), revisionOf(x)) })
		if len(revisions) == 0 || revisions[0].GetLabels()[labelVersion] != version {
			return fmt.Errorf("the Composition %s has no current revision", composition)
		}
		return nil
	})
}

func revisionOf(o *object) int64 {
	revision, _, _ := unstructured.NestedInt64(o.Object, "spec", "revision")
	return revision
}
