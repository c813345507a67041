// Package function is the composition function. It only wires the stages, which are the packages
// beside it: state reads the request, resolve decides, tag plans the tags, hold keeps imports from changing AWS, and patch writes it all.
package function

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/durationpb"

	"function-aws-importer/function/hold"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/match"
	"function-aws-importer/function/patch"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/rebuild/rehearsal"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
	"function-aws-importer/function/tag"
)

// Function imports AWS resources.
type Function struct {
	fnv1.UnimplementedFunctionRunnerServiceServer

	options    Options
	rehearsals *rehearsal.Scheduler
	metrics    metrics
}

// New returns a Function.
func New(o Options) *Function {
	if o.Log == nil {
		o.Log = logging.NewNopLogger()
	}
	return &Function{
		options:    o,
		rehearsals: rehearsal.New(o.RehearseEvery, o.RehearsalMemory, *o.Resolver, o.Log, o.Registerer),
		metrics:    newMetrics(o.Registerer),
	}
}

func (f *Function) settings(in *v1beta1.Input) state.Settings {
	return state.Settings{
		Input:        in,
		OwnRegion:    f.options.Region,
		SendsVersion: !f.options.OmitResourceVersion,
		Checks:       f.options.Checks,
	}
}

// RunFunction patches the request's desired state in place and returns it.
// Every failure is a result, never a gRPC error.
func (f *Function) RunFunction(ctx context.Context, req *fnv1.RunFunctionRequest) (rsp *fnv1.RunFunctionResponse, _ error) {
	rounds := resolve.TakeRounds(req)
	// The SDK's response.To does the same, but its package links all of client-go.
	rsp = &fnv1.RunFunctionResponse{
		Meta:    &fnv1.ResponseMeta{Tag: req.GetMeta().GetTag(), Ttl: durationpb.New(defaultTTL)},
		Desired: req.GetDesired(),
		Context: req.GetContext(),
	}
	report := reporter{Function: f, req: req, rsp: rsp, isLast: true}
	defer report.panicAsFatal()

	in, err := v1beta1.Parse(req.GetInput(), f.options.Defaults)
	if err != nil {
		report.invalidInput(err)
		return rsp, nil
	}
	if len(req.GetDesired().GetResources()) == 0 {
		report.noResources()
		return rsp, nil
	}

	s := state.FromRequest(req, f.settings(in))
	carriers := tag.Parameters(s)
	schemas, lacksCarrierKind := tag.DropUninstalled(s, carriers)
	if len(carriers) > 0 {
		s = s.With(carriers)
	}
	resolved := f.options.Resolver.Resolve(ctx, s, rounds.Evidence)
	tags := tag.Plan(s, resolved.Decisions)
	holds := hold.Decide(s, resolved.Decisions)
	patch.Add(rsp.GetDesired(), carriers)
	patch.Apply(rsp.GetDesired(), s, resolved.Decisions, tag.Pace(resolved.Decisions, tags), holds.Plans)

	review := f.review(s, resolved, tags, holds.Plans)
	rounds.Require(slices.Concat(schemas, resolved.Required, holds.Required, review.Required))
	isFatal := review.Reason == problem.ReasonRefused
	report.isLast = isFatal || rounds.IsLast(s.Objects)
	report.condition(review.Condition)
	if lacksCarrierKind {
		report.noCarrierKind()
	}
	report.annotations(s, resolved.Decisions)
	report.decisions(s, resolved, tag.Replacements(resolved.Decisions, tags))
	if !isFatal {
		report.holds(s, resolved.Decisions, holds.Plans)
		report.requirements(rounds.Required)
	}
	switch {
	case !report.isLast:
		rounds.LeaveIn(rsp)
	case !isFatal:
		patch.NoteForLaterRun(rsp, resolved.Decisions, holds.Plans)
	}
	rsp.Meta.Ttl = durationpb.New(ttlOf(&s.XR, resolved.Decisions, holds.Plans, rounds.Evidence, review))
	return rsp, nil
}

// review works out the condition. An XR whose children await their rehearsals is rehearsed meanwhile.
func (f *Function) review(s *state.State, resolved match.Result, tags []stored.Tags, holds []hold.Plan) rehearsal.Review {
	if resolved.Refusals.Count() > 0 {
		return rehearsal.Review{Condition: rebuild.Refused(s, &resolved.Refusals)}
	}
	if held := whyHeld(resolved.Decisions, holds); held.Count() > 0 && s.KeptScope == "" {
		return rehearsal.Review{Condition: s.HeldCondition(held)}
	}
	observed := rebuild.Assess(s, resolved.Decisions, tags)
	if !observed.IsTrue() && observed.Reason != problem.ReasonNotRehearsed {
		return rehearsal.Review{Condition: observed}
	}
	review := f.rehearsals.Review(s, tags)
	if review.IsTrue() && !observed.IsTrue() {
		review.Condition = observed
	}
	return review
}

func whyHeld(decisions []match.Decision, holds []hold.Plan) *problem.Findings {
	var held problem.Findings
	for i := range holds {
		held.Add(decisions[i].Key, holds[i].Why)
		if decisions[i].Desired.Hold != nil {
			held.Add(decisions[i].Key, problem.HeldByEarlierRun)
		}
	}
	return &held
}

func (r reporter) panicAsFatal() {
	cause := recover()
	if cause == nil {
		return
	}
	r.isLast = true
	r.log().Info("Recovered from a panic", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
	r.rsp.Meta.Ttl, r.rsp.Requirements = durationpb.New(0), nil
	r.result(fnv1.Severity_SEVERITY_FATAL, "InternalError",
		"The function hit a bug, so nothing was applied. Please report it with the function's log.")
}
