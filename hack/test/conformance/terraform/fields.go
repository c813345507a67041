package terraform

import (
	"encoding/json"
	"maps"

	"github.com/crossplane/upjet/v2/pkg/types/name"
	"github.com/hashicorp/go-cty/cty"
	"k8s.io/apimachinery/pkg/runtime"
)

// Fields are an Object as a CRD has it: JSON with names in camel case, and with nothing null or empty.
// A block is a list even if there can be only one, as in each kind's first API version.
type Fields map[string]any

// Text returns a string field, or "" if there is none.
func (f Fields) Text(field string) string {
	text, _ := f[field].(string)
	return text
}

// ID is Terraform's id.
func (f Fields) ID() string { return f.Text("id") }

// Tags returns a copy of the field "tags".
func (f Fields) Tags() map[string]string {
	tags := map[string]string{}
	all, _ := f["tags"].(map[string]any)
	for key := range all {
		tags[key] = Fields(all).Text(key)
	}
	return tags
}

// WithTags returns a copy with these tags, and no others.
func (f Fields) WithTags(tags map[string]string) Fields {
	all := map[string]any{}
	for key, text := range tags {
		all[key] = text
	}
	changed := f.With(Fields{"tags": all})
	if len(tags) == 0 {
		delete(changed, "tags")
	}
	return changed
}

// With returns a copy with the other's fields in place of its own.
func (f Fields) With(other Fields) Fields {
	joined := Fields{}
	maps.Copy(joined, f)
	maps.Copy(joined, other)
	return joined
}

// Clone is a deep copy.
func (f Fields) Clone() Fields { return runtime.DeepCopyJSON(f) }

// FieldName is an attribute's name in a CRD.
func FieldName(attribute string) string { return name.NewFromSnake(attribute).LowerCamelComputed }

// Fields returns all of the object's attributes that are known.
func (o Object) Fields() Fields {
	fields, _ := toField(o.value).(map[string]any)
	return fields
}

// toField returns nil for what a CRD leaves out.
func toField(v cty.Value) any {
	switch of := v.Type(); {
	case v.IsNull(), !v.IsKnown(), of.IsCollectionType() && v.LengthInt() == 0:
		return nil
	case of == cty.String:
		return v.AsString()
	case of == cty.Bool:
		return v.True()
	case of == cty.Number:
		number, _ := v.AsBigFloat().Float64()
		return number
	case of.IsObjectType(), of.IsMapType():
		fields := map[string]any{}
		for key, inner := range v.AsValueMap() {
			if of.IsObjectType() {
				key = FieldName(key)
			}
			if field := toField(inner); field != nil {
				fields[key] = field
			}
		}
		return fields
	}
	var items []any
	for _, item := range v.AsValueSlice() {
		items = append(items, toField(item))
	}
	return items
}

// FromFields reads a spec or a status. It drops a field that the type lacks, as the API server does.
func (t *Type) FromFields(fields Fields) (Object, error) {
	arguments, err := json.Marshal(fromField(map[string]any(fields), t.block.objectType()))
	if err != nil {
		return Object{}, err
	}
	return t.Config(arguments)
}

func fromField(field any, of cty.Type) any {
	if items, isList := field.([]any); isList && of.IsCollectionType() {
		converted := []any{}
		for _, item := range items {
			converted = append(converted, fromField(item, of.ElementType()))
		}
		return converted
	}
	fields, isBlock := field.(map[string]any)
	if !isBlock || !of.IsObjectType() {
		return field
	}
	attributes := map[string]any{}
	for attribute, inner := range of.AttributeTypes() {
		if given, ok := fields[FieldName(attribute)]; ok {
			attributes[attribute] = fromField(given, inner)
		}
	}
	return attributes
}

// Observation is what a status shows of a state: all but the secrets.
func (t *Type) Observation(state Object) Fields {
	fields := state.Fields()
	for _, a := range t.block.Attributes {
		if a.Sensitive {
			delete(fields, FieldName(a.Name))
		}
	}
	return fields
}

// Learnable returns those values of a state that late initialization saves, and that a plan would otherwise remove.
// Like upjet, it passes over zero values.
func (t *Type) Learnable(state Object) Fields {
	fields := t.pick(state, func(a attribute) bool { return a.Optional && !a.Computed && !a.Sensitive && a.Name != "tags" })
	maps.DeleteFunc(fields, func(_ string, field any) bool { return field == false || field == "" || field == 0.0 })
	return fields
}

// SecretOutputs returns the secrets in a state that AWS has made up.
func (t *Type) SecretOutputs(state Object) Fields {
	fields := t.pick(state, func(a attribute) bool { return a.Sensitive && !a.Optional && !a.Required })
	maps.DeleteFunc(fields, func(_ string, field any) bool { return field == "" })
	return fields
}

func (t *Type) pick(state Object, isWanted func(attribute) bool) Fields {
	fields := Fields{}
	for _, a := range t.block.Attributes {
		if state.has(a.Name) && isWanted(a) {
			if field := toField(state.value.GetAttr(a.Name)); field != nil {
				fields[FieldName(a.Name)] = field
			}
		}
	}
	return fields
}
