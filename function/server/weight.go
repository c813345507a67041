package server

import (
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"
)

// What a message takes in memory besides its text, in bytes. A request's size says little: a real
// MR grows tenfold when it is decoded, and a list of small objects forty times.
const (
	messageWeight = 72
	// structWeight is mostly its map, which starts with room for eight fields.
	structWeight = 320
	// resourceWeight is the function's own work on it: its state, AWS's answer and the new tags.
	resourceWeight = 6 << 10
)

var (
	requestType  = new(fnv1.RunFunctionRequest).ProtoReflect().Descriptor()
	resourceType = new(fnv1.Resource).ProtoReflect().Descriptor()
	structType   = new(structpb.Struct).ProtoReflect().Descriptor()
)

// weight estimates the memory that the request takes from its decoding to its response. A fixed multiple of the size
// would not do: one that is safe for lists of small objects would refuse large XRs of ordinary MRs that fit well.
func (w wireRequest) weight() int64 {
	return int64(len(w)) + weightOf(w, requestType, protowire.DefaultRecursionLimit)
}

// weightOf leaves what is malformed or too deep for the decoder to refuse.
func weightOf(message []byte, of protoreflect.MessageDescriptor, levelsLeft int) (weight int64) {
	switch of {
	case structType:
		weight = structWeight
	case resourceType:
		weight = resourceWeight
	default:
		weight = messageWeight
	}
	for fields := of.Fields(); len(message) > 0 && levelsLeft > 0; {
		number, value, rest := nextField(message)
		if field := fields.ByNumber(number); value != nil && field != nil && field.Message() != nil {
			weight += weightOf(value, field.Message(), levelsLeft-1)
		}
		message = rest
	}
	return weight
}
