// Package function is the composition function. A request passes through four
// stages: resolve (the only I/O), tag (pure), patch (the only writer) and report.
package function

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/protobuf/types/known/durationpb"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/tagging"
)

// defaultTTL is the SDK's.
const defaultTTL = time.Minute

// Options are what the command line decides.
type Options struct {
	Finder *tagging.Finder
	// Defaults apply where the Input is silent.
	Defaults v1beta1.Settings
	// Region is the function's own. It only picks the partition of global resources.
	Region  string
	Timeout time.Duration
	// OmitResourceVersion gives up the guard against applying a stale external name.
	OmitResourceVersion bool
	// Log and Registerer may be nil.
	Log        logging.Logger
	Registerer prometheus.Registerer
}

// Function imports AWS resources.
type Function struct {
	fnv1.UnimplementedFunctionRunnerServiceServer

	options Options
	metrics metrics
}

// New returns a Function.
func New(o Options) *Function {
	if o.Log == nil {
		o.Log = logging.NewNopLogger()
	}
	return &Function{options: o, metrics: newMetrics(o.Registerer)}
}

// RunFunction patches the request's desired state in place and returns it.
// Every failure is a result, never a gRPC error.
func (f *Function) RunFunction(ctx context.Context, req *fnv1.RunFunctionRequest) (rsp *fnv1.RunFunctionResponse, _ error) {
	// The SDK's response.To does the same, but its package links all of client-go.
	rsp = &fnv1.RunFunctionResponse{
		Meta:    &fnv1.ResponseMeta{Tag: req.GetMeta().GetTag(), Ttl: durationpb.New(defaultTTL)},
		Desired: req.GetDesired(),
		Context: req.GetContext(),
	}
	defer f.recoverAsFatal(req, rsp)

	in, err := v1beta1.Parse(req.GetInput(), f.options.Defaults)
	if err != nil {
		f.reportInvalidInput(req, rsp, err)
		return rsp, nil
	}
	j := newJob(req, in, !f.options.OmitResourceVersion)

	resolved := f.resolve(ctx, j)
	tags := planTags(j, resolved.decisions)
	patch(j, resolved.decisions, tags)
	f.report(rsp, j, resolved, tags)

	if resolved.usedAWS {
		// Crossplane may replay a response for as long as its TTL.
		rsp.Meta.Ttl = durationpb.New(0)
	}
	return rsp, nil
}

func (f *Function) recoverAsFatal(req *fnv1.RunFunctionRequest, rsp *fnv1.RunFunctionResponse) {
	cause := recover()
	if cause == nil {
		return
	}
	f.logger(req).Info("Recovered from a panic", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
	rsp.Meta.Ttl, rsp.Requirements = durationpb.New(0), nil
	addResult(rsp, fnv1.Severity_SEVERITY_FATAL, "InternalError", "The function hit a bug, so nothing was applied. Please report it with the function's log.")
}
