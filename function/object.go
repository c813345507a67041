package function

import (
	"iter"
	"strconv"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/input/v1beta1"
)

// An object is a protobuf struct, read and written in place: converting every
// resource to JSON and back would cost more than all the rest. Whatever is
// absent, null or of another type reads as empty.
type object map[string]*structpb.Value

func (o object) at(path ...string) object {
	for _, key := range path {
		o = o[key].GetStructValue().GetFields()
	}
	return o
}

func (o object) list(key string) []*structpb.Value { return o[key].GetListValue().GetValues() }

func (o object) text(key string) string { return plainText(o[key]) }

func (o object) texts() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for key, value := range o {
			if !yield(key, plainText(value)) {
				return
			}
		}
	}
}

// textAt follows a Crossplane field path, which the Input's check has accepted.
func (o object) textAt(path string) string {
	value := structpb.NewStructValue(&structpb.Struct{Fields: o})
	for _, segment := range v1beta1.SplitPath(path) {
		items := value.GetListValue().GetValues()
		if i, err := strconv.Atoi(segment); err == nil && i >= 0 && i < len(items) {
			value = items[i]
		} else {
			value = objectOf(value)[segment]
		}
	}
	return plainText(value)
}

// canHold reports whether a map is at the path or could be made there.
func (o object) canHold(path ...string) bool {
	for _, key := range path {
		switch o[key].GetKind().(type) {
		case nil, *structpb.Value_NullValue, *structpb.Value_StructValue:
			o = o.at(key)
		default:
			return false
		}
	}
	return true
}

// ensure returns the map at the path, and makes it if need be. Check canHold first.
func (o object) ensure(path ...string) object {
	for _, key := range path {
		if o.at(key) == nil {
			o[key] = structpb.NewStructValue(&structpb.Struct{Fields: object{}})
		}
		o = o.at(key)
	}
	return o
}

func (o object) set(key, value string) { o[key] = structpb.NewStringValue(value) }

func objectOf(v *structpb.Value) object { return v.GetStructValue().GetFields() }

func plainText(v *structpb.Value) string {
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
