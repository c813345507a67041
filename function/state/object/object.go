// Package object reads and writes Kubernetes objects as the protobuf structs that they arrive in.
// Converting every resource to JSON and back would cost more than all the rest of the function.
package object

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

// An Object is a map. Whatever is absent, null or of another type reads as empty.
type Object map[string]*structpb.Value

// Of returns the struct's fields, not a copy.
func Of(s *structpb.Struct) Object { return s.GetFields() }

// At returns the map at the path.
func (o Object) At(path ...string) Object {
	for _, key := range path {
		o = Of(o[key].GetStructValue())
	}
	return o
}

// Condition returns the status's condition of that type, or nil.
func (o Object) Condition(conditionType string) Object {
	for _, c := range o.At("status").Objects("conditions") {
		if c.Text("type") == conditionType {
			return c
		}
	}
	return nil
}

// Text returns a string, number or boolean as text.
func (o Object) Text(key string) string { return TextOf(o[key]) }

// Texts yields each entry's key and text.
func (o Object) Texts() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for key, value := range o {
			if !yield(key, TextOf(value)) {
				return
			}
		}
	}
}

// TextsBelow yields every string in the object, however deep, except under the given key.
func (o Object) TextsBelow(except string) iter.Seq[string] {
	return func(yield func(string) bool) {
		yieldTexts(o.Value(), except, yield)
	}
}

func yieldTexts(v *structpb.Value, except string, yield func(string) bool) bool {
	for key, inner := range Of(v.GetStructValue()) {
		if key != except && !yieldTexts(inner, except, yield) {
			return false
		}
	}
	for _, item := range v.GetListValue().GetValues() {
		if !yieldTexts(item, except, yield) {
			return false
		}
	}
	return v.GetStringValue() == "" || yield(v.GetStringValue())
}

// Objects returns a list of maps.
func (o Object) Objects(key string) []Object {
	var objects []Object
	for _, item := range o[key].GetListValue().GetValues() {
		objects = append(objects, Of(item.GetStructValue()))
	}
	return objects
}

// Strings returns a list of texts. It is nil only if there is no list.
func (o Object) Strings(key string) []string {
	list := o[key].GetListValue()
	if list == nil {
		return nil
	}
	texts := make([]string, len(list.GetValues()))
	for i, item := range list.GetValues() {
		texts[i] = TextOf(item)
	}
	return texts
}

// TextAt follows a path of keys and list indexes.
func (o Object) TextAt(path []string) string {
	value := o.Value()
	for _, segment := range path {
		items := value.GetListValue().GetValues()
		if i, err := strconv.Atoi(segment); err == nil && i >= 0 && i < len(items) {
			value = items[i]
		} else {
			value = Of(value.GetStructValue())[segment]
		}
	}
	return TextOf(value)
}

// CanHold reports whether a map is at the path or could be made there.
func (o Object) CanHold(path ...string) bool {
	for _, key := range path {
		switch o[key].GetKind().(type) {
		case nil, *structpb.Value_NullValue, *structpb.Value_StructValue:
			o = o.At(key)
		default:
			return false
		}
	}
	return true
}

// Ensure returns the map at the path, and makes it if need be. Check CanHold first.
func (o Object) Ensure(path ...string) Object {
	for _, key := range path {
		if o.At(key) == nil {
			o[key] = structpb.NewStructValue(&structpb.Struct{Fields: Object{}})
		}
		o = o.At(key)
	}
	return o
}

// Set writes a string.
func (o Object) Set(key, value string) { o[key] = structpb.NewStringValue(value) }

// SetStrings writes a list.
func (o Object) SetStrings(key string, values ...string) {
	list := &structpb.ListValue{}
	for _, value := range values {
		list.Values = append(list.Values, structpb.NewStringValue(value))
	}
	o[key] = structpb.NewListValue(list)
}

// Ref says which object this is. It also reads an owner reference.
func (o Object) Ref() Ref {
	meta := o.At("metadata")
	if meta == nil {
		meta = o
	}
	return Ref{
		APIVersion: o.Text("apiVersion"),
		Kind:       o.Text("kind"),
		Namespace:  meta.Text("namespace"),
		Name:       meta.Text("name"),
	}
}

// Controller returns the owner reference of the object's controller, or nil.
func (o Object) Controller() Object {
	for _, ref := range o.At("metadata").Objects("ownerReferences") {
		if ref["controller"].GetBoolValue() {
			return ref
		}
	}
	return nil
}

// A Ref names an object.
type Ref struct{ APIVersion, Kind, Namespace, Name string }

// Group is the API group.
func (r Ref) Group() string {
	group, _, _ := strings.Cut(r.APIVersion, "/")
	return group
}

// GroupKind is in lower case: vpc.ec2.aws.upbound.io.
func (r Ref) GroupKind() string { return strings.ToLower(r.Kind + "." + r.Group()) }

// String names the object as kubectl would, whatever its API version.
func (r Ref) String() string {
	if r.Namespace == "" {
		return r.GroupKind() + "/" + r.Name
	}
	return r.GroupKind() + "/" + r.Namespace + "/" + r.Name
}

// TextOf returns a string, number or boolean as text, and anything else as "".
func TextOf(v *structpb.Value) string {
	switch v := v.GetKind().(type) {
	case *structpb.Value_StringValue:
		return v.StringValue
	case *structpb.Value_NumberValue:
		return strconv.FormatFloat(v.NumberValue, 'f', -1, 64)
	case *structpb.Value_BoolValue:
		return strconv.FormatBool(v.BoolValue)
	}
	return ""
}

// Includes reports whether the object has all that the part has, at any depth, apart from the part's fields with the given keys.
func (o Object) Includes(part Object, except ...string) bool {
	for key, value := range part {
		if !slices.Contains(except, key) && !includes(o[key], value) {
			return false
		}
	}
	return true
}

func includes(whole, part *structpb.Value) bool {
	switch part.GetKind().(type) {
	case *structpb.Value_StructValue:
		return Of(whole.GetStructValue()).Includes(Of(part.GetStructValue()))
	case *structpb.Value_ListValue:
		return slices.EqualFunc(whole.GetListValue().GetValues(), part.GetListValue().GetValues(), includes)
	case *structpb.Value_NullValue:
		return true
	}
	return TextOf(whole) == TextOf(part)
}

// Blocks returns the maps under the key. A block is a list of maps in one API version, and one map in another.
func (o Object) Blocks(key string) []Object {
	if block := o[key].GetStructValue(); block != nil {
		return []Object{Of(block)}
	}
	return o.Objects(key)
}

// BlocksAt is Blocks for a path.
func (o Object) BlocksAt(path []string) []Object {
	if len(path) == 0 {
		return []Object{o}
	}
	var blocks []Object
	for _, block := range o.Blocks(path[0]) {
		blocks = append(blocks, block.BlocksAt(path[1:])...)
	}
	return blocks
}

// Value returns the object as a field's value.
func (o Object) Value() *structpb.Value { return structpb.NewStructValue(&structpb.Struct{Fields: o}) }

// Clone returns a copy that shares nothing, and can be written to even if it is empty.
func (o Object) Clone() Object {
	clone := make(Object, len(o))
	for key, value := range o {
		clone[key] = proto.CloneOf(value)
	}
	return clone
}
