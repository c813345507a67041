package state

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// maxFilters is AWS's limit for one lookup.
const maxFilters = 50

// ownerShape is kind.group:[namespace/]name, with a :kind.group/key for each level. A long one ends early, in a hash.
var ownerShape = regexp.MustCompile(`^[\w=-]+\.[\w.=-]+:[\w.=-]+(/[\w.=-]+)?(:[\w./=-]+)*$`)

// Every stands for all keys in an annotation that lists keys.
const Every = "*"

// Overrides are the XR's import, create, accept and formerly annotations. Tenants can write them, so they count only if Allowed.
// Create gives access to nothing, and needs that only to overrule onNotFound: Fail or adopt. Accept never needs it.
type Overrides struct {
	Allowed bool
	// Import has external names by key.
	Import         map[string]string
	Create, Accept map[string]bool
	Formerly       string
	// AncestorCreatesAll means that an XR above this one has create: "*".
	AncestorCreatesAll bool
	// Malformed is for the first annotation that can't be read. It is left empty.
	Malformed *problem.Problem
}

// A Waiver is an annotation on an XR that lets something through. Left in place, it would do so in the next restore too.
type Waiver struct {
	Annotation string
	On         object.Ref
}

func readOverrides(annotations object.Object, allowed bool) Overrides {
	o := Overrides{Allowed: allowed}
	pairs, fault := splitPairs(annotations.Text(stored.AnnotationImport))
	if i := slices.IndexFunc(pairs, pair.looksMistyped); i >= 0 {
		pairs, fault = nil, problem.Quote(pairs[i].key+"="+pairs[i].value)+" has a quote, or lacks a comma"
	}
	if fault != "" {
		o.Malformed = problem.Malformed(stored.AnnotationImport, fault, "vpc=vpc-0a1, role=app")
	}
	for _, pair := range pairs {
		if o.Import == nil {
			o.Import = map[string]string{}
		}
		o.Import[pair.key] = pair.value
	}

	o.Create, o.Accept = o.readKeys(annotations, stored.AnnotationCreate), o.readKeys(annotations, stored.AnnotationAccept)

	switch owners := splitList(annotations.Text(stored.AnnotationFormerly)); {
	case len(owners) == 1 && ownerShape.MatchString(owners[0]) && catalog.IsPortableTagValue(owners[0]):
		// People write a kind as in its manifest.
		kind, rest, _ := strings.Cut(owners[0], ":")
		o.Formerly = strings.ToLower(kind) + ":" + rest
	case len(owners) > 0:
		const fault, example = "it must be one value of the tag " + stored.TagOwner, "xnetwork.example.org:team-a/shop"
		o.Malformed = cmp.Or(o.Malformed, problem.Malformed(stored.AnnotationFormerly, fault, example))
	}
	return o
}

// readKeys returns nil for an annotation that is empty or malformed.
func (o *Overrides) readKeys(annotations object.Object, annotation string) (keys map[string]bool) {
	for _, key := range splitList(annotations.Text(annotation)) {
		if strings.Contains(key, "=") {
			o.Malformed = cmp.Or(o.Malformed, problem.Malformed(annotation, "it takes keys alone", "sg, rule"))
			return nil
		}
		if keys == nil {
			keys = map[string]bool{}
		}
		keys[key] = true
	}
	return keys
}

// Accepts reports whether someone has agreed to what an import changes in the resource with this key.
func (o *Overrides) Accepts(key string) bool { return o.Accept[key] || o.Accept[Every] }

// Keys are all that import, create and accept name, sorted.
func (o *Overrides) Keys() []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(o.Import)), maps.Keys(o.Create))
	keys = slices.AppendSeq(keys, maps.Keys(o.Accept))
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return key == Every })
}

// Creates reports whether someone has said that the resource with this key is really new.
func (o *Overrides) Creates(key string) bool {
	return o.Create[key] || o.Create[Every] || o.AncestorCreatesAll
}

// IsFormerly reports whether an operator has said that the XR used to be this owner.
func (o *Overrides) IsFormerly(owner string) bool {
	return o.Allowed && owner != "" && owner == o.Formerly
}

// An Adoption is a resource's adopt annotation. It is zero if there is none.
type Adoption struct {
	// Filters are its pairs, and those of the Input's tagFilters that it doesn't repeat.
	Filters []tagging.Filter
	// Problem is why it can adopt nothing.
	Problem *problem.Problem
}

// IsSet reports whether the Composition asks for an adoption.
func (a Adoption) IsSet() bool { return len(a.Filters) > 0 || a.Problem != nil }

// IsMalformed reports whether the annotation's text is at fault, rather than the MR's kind.
func (a Adoption) IsMalformed() bool {
	return a.Problem != nil && a.Problem.Reason == problem.ReasonInvalidInput
}

func (s *State) readAdoption(text string, kind *catalog.Kind) Adoption {
	pairs, fault := splitPairs(text)
	if len(pairs) == 0 && fault == "" {
		return Adoption{}
	}
	filters := slices.Clone(s.Filters)
	for _, pair := range pairs {
		i := slices.IndexFunc(filters, func(f tagging.Filter) bool { return f.Key == pair.key })
		switch {
		case utf8.RuneCountInString(pair.key) > catalog.MaxTagKey || utf8.RuneCountInString(pair.value) > catalog.MaxTagValue:
			fault = problem.Quote(pair.key) + " is longer than a tag can be"
		case i < 0:
			filters = append(filters, tagging.Filter{Key: pair.key, Values: []string{pair.value}})
		case filters[i].Values[0] != pair.value:
			fault = "the Input's tagFilters have another value for " + problem.Quote(pair.key)
		}
		if len(filters) > maxFilters {
			fault = "with the Input's tagFilters it has more than the 50 tags that AWS takes"
			break
		}
	}
	switch {
	case fault != "":
		return Adoption{Problem: problem.Malformed(stored.AnnotationAdopt, fault, "Name=prod-vpc, Team=blue")}
	case !kind.Findable || !kind.HasARNRule():
		return Adoption{Problem: problem.CannotAdoptKind(kind.Name)}
	}
	return Adoption{Filters: filters}
}

type pair struct{ key, value string }

// secondPair is what follows a forgotten comma.
var secondPair = regexp.MustCompile(`\s\S+\s*=`)

// looksMistyped matters where the provider would take any value for an id, and create what it can't find.
func (p pair) looksMistyped() bool {
	return strings.ContainsAny(p.key+p.value, "\"'“”") || secondPair.MatchString(p.value)
}

// splitPairs reads "a=1, b=2". If it can't, it returns no pairs, and what is wrong.
func splitPairs(text string) (pairs []pair, fault string) {
	seen := map[string]string{}
	for _, item := range splitList(text) {
		key, value, _ := strings.Cut(item, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		switch earlier, isRepeated := seen[key]; {
		case key == "" || value == "":
			return nil, problem.Quote(item) + " is not a key, = and a value"
		case isRepeated && earlier != value:
			return nil, problem.Quote(key) + " has two values"
		case !isRepeated:
			seen[key], pairs = value, append(pairs, pair{key, value})
		}
	}
	return pairs, ""
}

// applyFormerKeys leaves out a former key that is desired, since its tags and records are then that resource's.
func (s *State) applyFormerKeys() {
	var desired map[string]bool
	for _, r := range s.Resources {
		if r.Desired.FormerKey == "" {
			continue
		}
		if desired == nil {
			desired = map[string]bool{}
			for _, sibling := range s.Resources {
				desired[sibling.CompositionKey] = true
			}
		}
		if !desired[r.Desired.FormerKey] {
			r.FormerID = stored.ResourceID(r.Kind, r.Desired.FormerKey)
		}
	}
}

// ImportOf returns the external name that the XR's import annotation gives the resource, allowed or not.
// The annotation follows a former-key, since the Composition's author can't edit every XR.
func (s *State) ImportOf(r *Resource) string {
	name := s.XR.Overrides.Import[r.CompositionKey]
	if name == "" && r.FormerID != "" {
		name = s.XR.Overrides.Import[r.Desired.FormerKey]
	}
	return s.RealName(r.Kind, name)
}
