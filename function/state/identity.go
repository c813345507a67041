package state

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

// This file says when two MRs, or an MR and an ARN, stand for one AWS resource.
//
// An external name is unique for its kind, account and region, and for some kinds only within a parent: two Lambda
// functions may each have the permission AllowAPIGateway. The spec gives the parent as a value, a reference or a
// selector, and the last two have no value until the provider has resolved them. The Composition may also fill the
// field in later, from a sibling's status. So there are three answers:
//
//	functionName: cart                  functionName: arn:...:function:cart   Same
//	functionNameRef: {name: cart}       functionNameRef: {name: pay}          Other
//	functionNameSelector: {...}         functionName: cart                    Unsure

// An AWSIdentity tells AWS resources apart, as far as that can be done without their parents.
type AWSIdentity struct{ Kind, ProviderConfig, Region, ExternalName string }

// IdentityAs returns the AWS resource that it would stand for under this external name.
func (r *Resource) IdentityAs(externalName string) AWSIdentity {
	id := AWSIdentity{Kind: r.Kind.Name, ProviderConfig: r.ProviderConfig().Name, ExternalName: externalName}
	if !r.Kind.Global {
		id.Region = r.Region()
	}
	return id
}

// Sameness is how two parents compare. The worst of their fields' answers counts, which is the greatest.
type Sameness int

// The answers.
const (
	Same Sameness = iota
	Unsure
	Other
)

// A Parent has an entry for each of its kind's ParentFields. It is nil for most kinds, and two of those are the Same.
type Parent []parentField

type parentField struct {
	value string
	Reference
	// controller is the UID of the XR within which MatchController selects.
	controller string
	// isOptional means that leaving the field out has a meaning, such as the default event bus.
	isOptional bool
}

func readParent(kind *catalog.Kind, spec object.Object, controller string) (parent Parent) {
	for _, field := range kind.ParentFields {
		forProvider := spec.At("forProvider")
		if forProvider[field.Field] == nil && forProvider[field.Ref] == nil && forProvider[field.Selector] == nil {
			forProvider = spec.At("initProvider")
		}
		value := forProvider.Text(field.Field) + strings.Join(slices.Sorted(slices.Values(forProvider.Strings(field.Field))), ",")
		if len(forProvider.Blocks(field.Field)) > 0 && value == "" {
			value = "set" // Of a block, only its presence counts.
		}
		reference := readReference(forProvider, field.Ref, field.Selector)
		parent = append(parent, parentField{value, reference, controller, catalog.IsOptionalParent(field.Field)})
	}
	return parent
}

// withResolved returns the desired parent, with what the provider has resolved its references to.
func (p Parent) withResolved(observed Parent, xrUID string) Parent {
	if p == nil {
		return observed
	}
	resolved := slices.Clone(p)
	for i := range resolved {
		if resolved[i].controller == "" {
			resolved[i].controller = xrUID
		}
		if resolved[i].awaitsValue() && i < len(observed) {
			resolved[i].value = observed[i].value
		}
	}
	return resolved
}

func (f parentField) awaitsValue() bool {
	return f.value == "" && (f.Name != "" || f.isSelector() || !f.isOptional)
}

// IsLeftOut reports whether the spec says nothing of the parent that an ARN shows. That may mean the default, or be filled in later.
func (p Parent) IsLeftOut() bool { return len(p) > 0 && p[0].value == "" && !p[0].awaitsValue() }

func (f parentField) isSelector() bool { return f.MatchController || len(f.MatchLabels) > 0 }

// AwaitsValue reports whether one of its fields has no value yet.
func (p Parent) AwaitsValue() bool { return slices.ContainsFunc(p, parentField.awaitsValue) }

// Key is the same for parents that are the Same by their values. It is empty while one is awaited.
func (p Parent) Key() string {
	if p.AwaitsValue() {
		return ""
	}
	key := "/"
	for _, field := range p {
		value := cmp.Or(field.value, "default")
		if strings.HasPrefix(value, "arn:") {
			value = value[strings.LastIndexAny(value, "/:")+1:]
		}
		key += value + "/"
	}
	return key
}

// Against compares the parents of two MRs of one kind.
func (p Parent) Against(other Parent) (answer Sameness) {
	for i := range min(len(p), len(other)) {
		answer = max(answer, p[i].against(other[i]))
	}
	return answer
}

// AgainstARN is Same where the ARN shows no parent, as it is for a kind that has none.
func (p Parent) AgainstARN(kind *catalog.Kind, arn string) Sameness {
	value, isShown := kind.ParentInARN(arn)
	if !isShown || len(p) == 0 {
		return Same
	}
	return p[0].against(parentField{value: value, isOptional: true})
}

func (f parentField) against(g parentField) Sameness {
	switch {
	case !f.awaitsValue() && !g.awaitsValue():
		return sameIf(namesOneThing(f.value, g.value) || namesOneThing(g.value, f.value))
	case f.Name != "" && g.Name != "":
		return sameIf(f.Name == g.Name)
	case !f.isSelector() || !g.isSelector():
		return Unsure
	case f.MatchController && g.MatchController && f.controller != g.controller:
		return Other
	}
	for key, value := range f.MatchLabels.Texts() {
		if g.MatchLabels[key] != nil && g.MatchLabels.Text(key) != value {
			return Other
		}
	}
	if f.MatchController == g.MatchController && f.MatchLabels.Includes(g.MatchLabels) && g.MatchLabels.Includes(f.MatchLabels) {
		return Same
	}
	return Unsure
}

func sameIf(isSame bool) Sameness {
	if isSame {
		return Same
	}
	return Other
}

// namesOneThing knows that a parent may be given by its ARN, and that AWS calls the one that is left out "default".
func namesOneThing(long, short string) bool {
	if short == "" {
		short = "default"
	}
	isInARN := strings.HasPrefix(long, "arn:") && (strings.HasSuffix(long, "/"+short) || strings.HasSuffix(long, ":"+short))
	return long == short || long == "" && short == "default" || isInARN
}
