package function

import (
	"iter"
	"strconv"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"google.golang.org/protobuf/types/known/structpb"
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
	segments, _ := fieldpath.Parse(path)
	value := structpb.NewStructValue(&structpb.Struct{Fields: o})
	for _, s := range segments {
		switch items := value.GetListValue().GetValues(); {
		case s.Type == fieldpath.SegmentField:
			value = value.GetStructValue().GetFields()[s.Field]
		case s.Index < uint(len(items)):
			value = items[s.Index]
		default:
			return ""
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
