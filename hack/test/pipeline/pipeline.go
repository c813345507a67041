// Package pipeline plays Crossplane's side of one pipeline step, for every test and harness that has no real Crossplane.
package pipeline

import (
	"context"
	"errors"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

// maxCalls is Crossplane's limit: the first call, and five with answers.
const maxCalls = 6

// A Step is a function, and the cluster from which Crossplane answers its requirements.
type Step struct {
	// Call gets a new request each time, but the requests share their Desired. A function
	// in the same process patches that in place, so Call must then give the function a copy.
	Call func(*fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error)
	// Fetch returns the cluster's objects that a requirement selects.
	Fetch func(*fnv1.ResourceSelector) []*fnv1.Resource
	// HasKind reports whether the cluster has a schema for the kind. If it is nil, the cluster has every kind.
	HasKind func(*fnv1.SchemaSelector) bool
	// IsCrossplane1 means that requirements and answers travel in the fields of Crossplane 1.x.
	IsCrossplane1 bool
}

// Over returns a Call that reaches the function through gRPC.
func Over(
	ctx context.Context,
	function fnv1.FunctionRunnerServiceClient,
) func(*fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	return func(req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
		// Crossplane takes 4 MiB, which the largest XRs of the benchmarks exceed.
		return function.RunFunction(ctx, req, grpc.MaxCallRecvMsgSize(64<<20))
	}
}

// Run calls the function again and again with the objects that it requires, and returns the response that Crossplane would take.
//
// Crossplane stops at a fatal result, or once the function requires the same twice in a row. Version 2.4 also
// stops if its first request had all the answers. For example, a function that needs one ProviderConfig is called twice:
//
//	call 1   sent: nothing          required: the ProviderConfig
//	call 2   sent: ProviderConfig   required: the ProviderConfig, as before, so this response counts
func (s Step) Run(first *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	req := withContext(first, first.GetContext())
	req.RequiredResources = first.GetRequiredResources()
	var requiredBefore *fnv1.Requirements
	for call := range maxCalls {
		rsp, err := s.Call(req)
		required := rsp.GetRequirements()
		isStable := proto.Equal(required, requiredBefore) || call == 0 && hasAllAnswers(first, required)
		if err != nil || FatalResult(rsp) != nil || isStable {
			return rsp, err
		}
		requiredBefore, req = required, withContext(first, rsp.GetContext())
		if s.IsCrossplane1 {
			//nolint:staticcheck // Crossplane 1.x has only this.
			req.ExtraResources = s.answer(first, required.GetExtraResources())
		} else {
			req.RequiredResources = s.answer(first, required.GetResources())
			req.RequiredSchemas = s.schemas(required.GetSchemas())
		}
	}
	return nil, errors.New("the function's requirements keep changing")
}

// withContext repeats the first request, with no answers of Crossplane 2 and with the given context.
func withContext(first *fnv1.RunFunctionRequest, pipelineContext *structpb.Struct) *fnv1.RunFunctionRequest {
	return &fnv1.RunFunctionRequest{
		Meta:           first.GetMeta(),
		Input:          first.GetInput(),
		Credentials:    first.GetCredentials(),
		Observed:       first.GetObserved(),
		Desired:        first.GetDesired(),
		ExtraResources: first.GetExtraResources(), //nolint:staticcheck // Crossplane 1.x has only this.
		Context:        pipelineContext,
	}
}

// answer takes what the first request came with as a part of the cluster.
func (s Step) answer(first *fnv1.RunFunctionRequest, selectors map[string]*fnv1.ResourceSelector) map[string]*fnv1.Resources {
	answers := map[string]*fnv1.Resources{}
	for name, selector := range selectors {
		sent, wasSent := answerIn(first, name)
		if !wasSent {
			sent = &fnv1.Resources{Items: s.Fetch(selector)}
		}
		answers[name] = sent
	}
	return answers
}

// schemas answers with an empty one for a kind that is missing, as Crossplane does.
func (s Step) schemas(selectors map[string]*fnv1.SchemaSelector) map[string]*fnv1.Schema {
	answers := map[string]*fnv1.Schema{}
	for name, selector := range selectors {
		answers[name] = &fnv1.Schema{}
		if s.HasKind == nil || s.HasKind(selector) {
			answers[name].OpenapiV3 = &structpb.Struct{
				Fields: map[string]*structpb.Value{"type": structpb.NewStringValue("object")},
			}
		}
	}
	return answers
}

func hasAllAnswers(req *fnv1.RunFunctionRequest, required *fnv1.Requirements) bool {
	for name := range required.GetResources() {
		if _, wasSent := answerIn(req, name); !wasSent {
			return false
		}
	}
	return len(required.GetSchemas()) == 0
}

func answerIn(req *fnv1.RunFunctionRequest, name string) (*fnv1.Resources, bool) {
	if sent, wasSent := req.GetRequiredResources()[name]; wasSent {
		return sent, true
	}
	sent, wasSent := req.GetExtraResources()[name] //nolint:staticcheck // Crossplane 1.x has only this.
	return sent, wasSent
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
