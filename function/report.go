package function

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/hold"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

const maxImportsShown = 20

// A reporter adds the results, the condition and the requirements to one response, and logs and counts them.
// It is silent when nothing happened: routine events would crowd out those that matter.
type reporter struct {
	*Function
	req *fnv1.RunFunctionRequest
	rsp *fnv1.RunFunctionResponse
	// isLast is false if Crossplane will drop the response and call again. Nothing is logged or counted then.
	isLast bool
}

func (r reporter) invalidInput(err error) {
	const reason = problem.ReasonInvalidInput
	r.condition(state.Condition{Reason: reason, Message: "The step's Input is invalid. Correct it in the Composition."})
	r.result(fnv1.Severity_SEVERITY_FATAL, string(reason), problem.InvalidInputMessage(err))
	r.log().Info("Invalid Input", "problems", err.Error())
}

func (r reporter) noResources() {
	const message = "There are no desired resources. Place this step after the steps that define them."
	r.condition(state.Condition{Reason: problem.ReasonNoResources, Message: message})
	r.result(fnv1.Severity_SEVERITY_WARNING, string(problem.ReasonNoResources), message)
}

func (r reporter) noCarrierKind() {
	r.result(fnv1.Severity_SEVERITY_WARNING, string(problem.ReasonNoCarrier), problem.CarrierKindMissing)
	r.log().Info("Warned", "reason", string(problem.ReasonNoCarrier), "problems", problem.CarrierKindMissing)
}

func (r reporter) decisions(s *state.State, resolved match.Result, replacements *problem.Findings) {
	decisions := resolved.Decisions
	var warnings, cautions problem.Findings
	for i := range decisions {
		switch d := &decisions[i]; {
		case d.Fatal() != nil:
		case d.Problem != nil && d.Outcome == match.Imported:
			cautions.Add(d.Key, d.Problem)
		case d.Problem != nil:
			warnings.Add(d.Key, d.Problem)
		}
	}
	refusals := &resolved.Refusals
	fatal := refusals.Count() > 0
	if r.isLast {
		r.metrics.count(resolved, fatal)
	}
	if !fatal {
		r.imports(decisions)
		r.warn("ImportedWithHolder", &cautions)
	}
	r.warn("Replaced", replacements)
	if warnings.Count() > 0 {
		r.warnings(&warnings, decisions, s.XR.Target())
	}
	if fatal {
		r.result(fnv1.Severity_SEVERITY_FATAL, "Refused", problem.RefusalMessage(refusals, s.XR.Target()))
		r.log().Info("Refused", "problems", refusals.String())
	} else if slices.ContainsFunc(decisions, func(d match.Decision) bool { return d.Outcome != match.Known }) {
		log := r.log()
		for _, d := range decisions {
			log.Debug("Decided", "resource", d.Key, "kind", d.Kind.GroupKind, "outcome", d.Outcome)
		}
	}
}

func (r reporter) imports(decisions []match.Decision) {
	var imports []string
	var unchecked problem.Findings
	for _, d := range decisions {
		if d.Outcome != match.Imported {
			continue
		}
		imports = append(imports, fmt.Sprintf("%s as %s (by %s)", problem.Quote(d.Key), problem.Quote(d.ExternalName), d.Route))
		r.log().Info("Imported", "resource", d.Key, "kind", d.Kind.GroupKind, "external-name", d.ExternalName, "by", d.Route)
		if d.Unchecked != nil {
			unchecked.Add(d.Key, d.Unchecked)
		}
	}
	if len(imports) == 0 {
		return
	}
	list := problem.List(imports, maxImportsShown, func(text string) string { return text })
	message := fmt.Sprintf("Imported %s: %s. %s", problem.CountResources(len(imports)), list, &unchecked)
	r.result(fnv1.Severity_SEVERITY_NORMAL, "Imported", strings.TrimSpace(message))
}

// holds says nothing of an MR that only waits for the provider's first look at it.
func (r reporter) holds(s *state.State, decisions []match.Decision, plans []hold.Plan) {
	var details, warnings problem.Findings
	var released []string
	for i := range plans {
		details.Add(decisions[i].Key, plans[i].Detail)
		warnings.Add(decisions[i].Key, plans[i].Warning)
		if plans[i].IsReleased {
			released = append(released, decisions[i].Key)
		}
		if plans[i].Hold != nil && r.isLast {
			r.metrics.holds.WithLabelValues(string(plans[i].Cause)).Inc()
		}
	}
	r.warn("NotHeld", &warnings)
	if details.Count() > 0 {
		r.result(fnv1.Severity_SEVERITY_WARNING, string(problem.ReasonHeld), problem.HeldMessage(&details, s.XR.Target()))
		r.log().Info("Held", "problems", whyHeld(decisions, plans).String())
	}
	if len(released) > 0 {
		list := problem.List(released, maxImportsShown, problem.Quote)
		r.result(
			fnv1.Severity_SEVERITY_NORMAL,
			"Released",
			fmt.Sprintf("Released %s to the provider: %s.", problem.CountResources(len(released)), list),
		)
		r.log().Info("Released", "resources", list)
	}
}

// annotations warns of those that say something which nothing acts on.
func (r reporter) annotations(s *state.State, decisions []match.Decision) {
	var unused problem.Findings
	for _, key := range s.UnknownKeys {
		unused.Add(key, problem.UnknownKey)
	}
	isReported := func(p *problem.Problem) bool {
		return slices.ContainsFunc(decisions, func(d match.Decision) bool { return d.Problem == p })
	}
	if p := s.XR.Overrides.Malformed; p != nil && !isReported(p) {
		unused.Add(s.XR.Name, p)
	}
	for _, d := range decisions {
		if p := d.Adoption.Problem; d.Adoption.IsMalformed() && d.Problem != p {
			unused.Add(d.Key, p)
		}
	}
	r.warn("BadAnnotation", &unused)
}

func (r reporter) warn(reason string, findings *problem.Findings) {
	if findings.Count() > 0 {
		r.result(fnv1.Severity_SEVERITY_WARNING, reason, findings.String())
		r.log().Info("Warned", "reason", reason, "problems", findings.String())
	}
}

func (r reporter) warnings(warnings *problem.Findings, decisions []match.Decision, xr problem.Target) {
	message := fmt.Sprintf("Did not import %s. %s", problem.CountResources(warnings.Count()), warnings)
	if slices.ContainsFunc(decisions, func(d match.Decision) bool {
		return d.Outcome == match.Refused && d.Exists() && d.Kind.Strategy != catalog.FromMetadataName
	}) {
		message += " An MR that exists can also be given its " + stored.AnnotationExternalName + " by hand."
	}
	r.result(fnv1.Severity_SEVERITY_WARNING, "NotImported", message+warnings.Commands(xr))
	r.log().Info("Did not import", "problems", warnings.String())
}

func (r reporter) condition(c state.Condition) {
	status := fnv1.Status_STATUS_CONDITION_FALSE
	switch c.Reason {
	case problem.ReasonRecoverable:
		status = fnv1.Status_STATUS_CONDITION_TRUE
	case problem.ReasonNotRehearsed:
		status = fnv1.Status_STATUS_CONDITION_UNKNOWN
	}
	r.rsp.Conditions = append(r.rsp.Conditions, &fnv1.Condition{
		Type:    state.ConditionType,
		Status:  status,
		Reason:  string(c.Reason),
		Message: &c.Message,
		Target:  fnv1.Target_TARGET_COMPOSITE_AND_CLAIM.Enum(),
	})
	if r.isLast {
		r.metrics.recoverable.WithLabelValues(string(c.Reason)).Inc()
	}
}

// result targets only the XR: a message may name ARNs that a claim's author shouldn't see.
func (r reporter) result(severity fnv1.Severity, reason, message string) {
	r.rsp.Results = append(r.rsp.Results, &fnv1.Result{
		Severity: severity,
		Reason:   &reason,
		Message:  message,
		Target:   fnv1.Target_TARGET_COMPOSITE.Enum(),
	})
}

// requirements asks Crossplane for the objects, each under its own name.
func (r reporter) requirements(required map[string]state.Requirement) {
	if len(required) == 0 {
		return
	}
	selectors, schemas := map[string]*fnv1.ResourceSelector{}, map[string]*fnv1.SchemaSelector{}
	for key, ref := range required {
		if ref.IsSchema {
			schemas[key] = &fnv1.SchemaSelector{ApiVersion: ref.APIVersion, Kind: ref.Kind}
			continue
		}
		selector := &fnv1.ResourceSelector{
			ApiVersion: ref.APIVersion,
			Kind:       ref.Kind,
			Match:      &fnv1.ResourceSelector_MatchName{MatchName: ref.Name},
		}
		if ref.Name == "" {
			selector.Match = &fnv1.ResourceSelector_MatchLabels{MatchLabels: &fnv1.MatchLabels{Labels: ref.Labels}}
		}
		if ref.Namespace != "" {
			selector.Namespace = &ref.Namespace
		}
		selectors[key] = selector
	}
	r.rsp.Requirements = &fnv1.Requirements{Resources: selectors, Schemas: schemas}
	// Before 2.2, Crossplane doesn't say which field it reads.
	if !slices.Contains(r.req.GetMeta().GetCapabilities(), fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES) {
		r.rsp.Requirements.ExtraResources = selectors //nolint:staticcheck // Crossplane 1.x has only this.
	}
}

func (r reporter) log() logging.Logger {
	if !r.isLast {
		return logging.NewNopLogger()
	}
	xr := object.Of(r.req.GetObserved().GetComposite().GetResource()).Ref()
	return r.options.Log.WithValues("xr-kind", xr.Kind, "xr-namespace", xr.Namespace, "xr-name", xr.Name)
}
