package terraform

import "github.com/hashicorp/go-cty/cty"

// An Object is a resource's configuration or state.
type Object struct{ value cty.Value }

// Exists is false for the state of a resource that is gone.
func (o Object) Exists() bool { return !o.value.IsNull() }

// Text returns a string attribute, or "" if there is none.
func (o Object) Text(name string) string {
	if !o.has(name) {
		return ""
	}
	return o.value.GetAttr(name).AsString()
}

// Tags returns the attribute "tags".
func (o Object) Tags() map[string]string {
	tags := map[string]string{}
	if o.has("tags") {
		for key, text := range o.value.GetAttr("tags").AsValueMap() {
			tags[key] = text.AsString()
		}
	}
	return tags
}

// WithText returns a copy with a string attribute set.
func (o Object) WithText(name, text string) Object { return o.with(name, cty.StringVal(text)) }

// WithTags returns a copy with these tags, if there are any.
func (o Object) WithTags(tags map[string]string) Object {
	if len(tags) == 0 {
		return o
	}
	values := map[string]cty.Value{}
	for key, text := range tags {
		values[key] = cty.StringVal(text)
	}
	return o.with("tags", cty.MapVal(values))
}

func (o Object) has(name string) bool {
	return o.Exists() && o.value.Type().HasAttribute(name) && !o.value.GetAttr(name).IsNull()
}

func (o Object) with(name string, v cty.Value) Object {
	fields := o.value.AsValueMap()
	fields[name] = v
	return Object{cty.ObjectVal(fields)}
}
