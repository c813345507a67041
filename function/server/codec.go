package server

import (
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"
)

// A codec leaves requests undecoded, and sends requirements in a fixed order.
type codec struct{ encoding.CodecV2 }

func newCodec() codec { return codec{encoding.GetCodecV2(grpcproto.Name)} }

func (c codec) Unmarshal(data mem.BufferSlice, v any) error {
	wire, ok := v.(*wireRequest)
	if !ok {
		return c.CodecV2.Unmarshal(data, v)
	}
	*wire = data.Materialize()
	for _, path := range toManagedFields {
		hide(*wire, path)
	}
	return nil
}

// Marshal sorts the maps of a response's requirements. Crossplane 1.x keeps those that it
// doesn't know as bytes, and calls again until the bytes are the same twice in a row.
func (c codec) Marshal(v any) (mem.BufferSlice, error) {
	rsp, _ := v.(*fnv1.RunFunctionResponse)
	required := rsp.GetRequirements()
	if required == nil {
		return c.CodecV2.Marshal(v)
	}
	// Sorting the desired state's maps too would cost CPU, so the message is sent in two parts.
	tail, err := proto.MarshalOptions{Deterministic: true}.Marshal(&fnv1.RunFunctionResponse{Requirements: required})
	if err != nil {
		return nil, err
	}
	rsp.Requirements = nil
	defer func() { rsp.Requirements = required }()
	head, err := c.CodecV2.Marshal(rsp)
	if err != nil {
		return nil, err
	}
	return append(head, mem.SliceBuffer(tail)), nil
}
