package server

import (
	"errors"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	fnv1beta1 "github.com/crossplane/function-sdk-go/proto/v1beta1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// A handler serves RunFunction as a stream of one message each way, which a caller can't tell from a
// unary call. A unary handler would get each request only once it had been received and decoded.
type handler struct {
	function fnv1.FunctionRunnerServiceServer
	// memory is nil if there is no limit.
	memory *memoryBound
	log    logging.Logger
}

// register serves v1beta1 with v1's types: they are the same on the wire.
func (h handler) register(server *grpc.Server) {
	for _, service := range []grpc.ServiceDesc{fnv1.FunctionRunnerService_ServiceDesc, fnv1beta1.FunctionRunnerService_ServiceDesc} {
		serve := func(_ any, stream grpc.ServerStream) error { return h.serve(stream) }
		service.Streams, service.Methods = []grpc.StreamDesc{{StreamName: service.Methods[0].MethodName, Handler: serve}}, nil
		server.RegisterService(&service, nil)
	}
}

func (h handler) serve(stream grpc.ServerStream) error {
	wire, release, err := h.admit(stream)
	if why, isRefused := errors.AsType[noRoom](err); isRefused {
		h.log.Info("Refused a request for lack of memory", "bytes", len(wire), "problem", why.Error())
		return stream.SendMsg(refusal(wire.tag(), why))
	}
	if err != nil {
		return err
	}
	defer release()
	req, err := wire.decode()
	if err != nil {
		return status.Errorf(codes.Internal, "cannot decode the request: %v", err)
	}
	rsp, err := h.function.RunFunction(stream.Context(), req)
	if err != nil {
		return err
	}
	return stream.SendMsg(rsp)
}

func (h handler) admit(stream grpc.ServerStream) (_ wireRequest, release func(), _ error) {
	receive := func() (wire wireRequest, err error) {
		err = stream.RecvMsg(&wire)
		return wire, err
	}
	if h.memory == nil {
		wire, err := receive()
		return wire, func() {}, err
	}
	return h.memory.admit(stream.Context(), receive)
}
