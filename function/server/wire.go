package server

import (
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
)

// A wireRequest is a RunFunctionRequest that is not decoded yet. Its observed and required resources' managedFields
// are hidden from the decoder. Decoding is most of a request's cost, they are half of it, and nothing reads them.
type wireRequest []byte

func (w wireRequest) decode() (*fnv1.RunFunctionRequest, error) {
	req := &fnv1.RunFunctionRequest{}
	return req, proto.Unmarshal(w, req)
}

// tag returns meta.tag, which the response must repeat.
func (w wireRequest) tag() string {
	const metaField = 1
	meta := &fnv1.RequestMeta{}
	for message := []byte(w); len(message) > 0; {
		number, value, rest := nextField(message)
		if number == metaField && proto.Unmarshal(value, meta) == nil {
			break
		}
		message = rest
	}
	return meta.GetTag()
}

// nextField returns a nil value for a number, and no rest if the message is malformed.
func nextField(message []byte) (number protowire.Number, value, rest []byte) {
	number, kind, tagSize := protowire.ConsumeTag(message)
	if tagSize < 0 {
		return 0, nil, nil
	}
	size := 0
	if kind == protowire.BytesType {
		value, size = protowire.ConsumeBytes(message[tagSize:])
	} else {
		size = protowire.ConsumeFieldValue(number, kind, message[tagSize:])
	}
	if size < 0 {
		return 0, nil, nil
	}
	return number, value, message[tagSize+size:]
}

// A step leads into a message's field; with a key, only into that entry of a map.
type step struct {
	field protowire.Number
	key   string
}

// toManagedFields are the paths to a resource's metadata.managedFields on the wire.
var toManagedFields = [][]step{
	inResource(2, 2, 2), // observed.resources[*]
	inResource(6, 2, 1), // extra_resources[*].items[*]
	inResource(8, 2, 1), // required_resources[*].items[*]
}

func inResource(toResource ...protowire.Number) (path []step) {
	for _, field := range toResource {
		path = append(path, step{field: field})
	}
	return append(path, step{field: 1}, step{1, "metadata"}, step{field: 2}, step{field: 5}, step{1, "managedFields"})
}

// unusedField is no field of a Struct, and has a tag of one byte like the field that it replaces.
const unusedField = 15

// hide renumbers the field at the path, so that the decoder passes over it as
// unknown. It leaves what is malformed for the decoder to refuse.
func hide(message []byte, path []step) {
	for len(message) > 0 {
		number, value, rest := nextField(message)
		// Each field on the path has a tag of one byte.
		if at := path[0]; number == at.field && value != nil && message[0] < 0x80 {
			switch {
			case at.key != "" && !hasKey(value, at.key):
			case len(path) > 1:
				hide(value, path[1:])
			default:
				message[0] = byte(protowire.EncodeTag(unusedField, protowire.BytesType))
			}
		}
		message = rest
	}
}

func hasKey(entry []byte, key string) bool {
	number, found, _ := nextField(entry)
	return number == 1 && string(found) == key
}
