package local

import (
	"context"
	"errors"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
)

// maxCalls is Crossplane's limit: the first call, and five with answers.
const maxCalls = 6

// RunStep calls the function as Crossplane does: again with what it requires,
// until that stays the same or a result is fatal. It changes req.
func RunStep(
	ctx context.Context,
	function fnv1.FunctionRunnerServiceClient,
	req *fnv1.RunFunctionRequest,
	fetch func(*fnv1.ResourceSelector) []*fnv1.Resource,
) (*fnv1.RunFunctionResponse, error) {
	var answered *fnv1.Requirements
	for range maxCalls {
		// Crossplane takes 4 MiB, which the largest XRs of the benchmarks exceed.
		rsp, err := function.RunFunction(ctx, req, grpc.MaxCallRecvMsgSize(64<<20))
		if err != nil || FatalResult(rsp) != nil || proto.Equal(rsp.GetRequirements(), answered) {
			return rsp, err
		}
		answered, req.Context = rsp.GetRequirements(), rsp.GetContext()
		req.RequiredResources = map[string]*fnv1.Resources{}
		for name, selector := range answered.GetResources() {
			req.RequiredResources[name] = &fnv1.Resources{Items: fetch(selector)}
		}
	}
	return nil, errors.New("the function's requirements keep changing")
}

// FatalResult returns nil if the response has none.
func FatalResult(rsp *fnv1.RunFunctionResponse) *fnv1.Result {
	for _, result := range rsp.GetResults() {
		if result.GetSeverity() == fnv1.Severity_SEVERITY_FATAL {
			return result
		}
	}
	return nil
}
