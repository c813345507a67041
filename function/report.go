package function

import (
	"fmt"
	"slices"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
)

// report adds the results, the condition and the requirements. It is silent
// when nothing happened: routine events would crowd out those that matter.
func (f *Function) report(rsp *fnv1.RunFunctionResponse, j *job, r resolution, tags []ownTags) {
	if len(j.req.GetDesired().GetResources()) == 0 {
		const message = "There are no desired resources. Place this step after the steps that define them."
		f.setRecoverable(rsp, assessment{reasonNoResources, message})
		addResult(rsp, fnv1.Severity_SEVERITY_WARNING, reasonNoResources, message)
		return
	}
	f.setRecoverable(rsp, assess(j, r.decisions, tags))

	var imports []string
	var warnings, refusals findings
	for i := range r.decisions {
		switch d := &r.decisions[i]; {
		case d.outcome == outcomeImported:
			imports = append(imports, fmt.Sprintf("%s as %s (by %s)", quote(d.key), quote(d.externalName), d.route))
		case d.isFatal():
			refusals.add(d.key, d.problem)
		case d.problem != nil:
			warnings.add(d.key, d.problem)
		}
	}
	fatal := refusals.count > 0
	f.metrics.countDecisions(r.decisions, fatal)
	if len(imports) > 0 && !fatal {
		message := fmt.Sprintf("Imported %s: %s.", countResources(len(imports)), listOf(imports, maxImportsShown, func(s string) string { return s }))
		addResult(rsp, fnv1.Severity_SEVERITY_NORMAL, "Imported", message)
		f.logImports(j, r.decisions)
	}
	if warnings.count > 0 {
		message := fmt.Sprintf("Did not import %s. %s", countResources(warnings.count), &warnings)
		if slices.ContainsFunc(r.decisions, func(d decision) bool { return d.outcome == outcomeRefused && d.exists() }) {
			message += " An MR that exists can also be given its " + annotationExternalName + " by hand."
		}
		addResult(rsp, fnv1.Severity_SEVERITY_WARNING, "NotImported", message)
		f.logger(j.req).Info("Did not import", "problems", warnings.String())
	}
	if fatal {
		addResult(rsp, fnv1.Severity_SEVERITY_FATAL, "Refused", fmt.Sprintf("Refused %s, so nothing was applied. %s", countResources(refusals.count), &refusals))
		f.logger(j.req).Info("Refused", "problems", refusals.String())
		return
	}
	rsp.Requirements = requirements(j.req, r.configs)
	if slices.ContainsFunc(r.decisions, func(d decision) bool { return d.outcome != outcomeKnown }) {
		f.logDecisions(j, r.decisions)
	}
}

func (f *Function) reportInvalidInput(req *fnv1.RunFunctionRequest, rsp *fnv1.RunFunctionResponse, err error) {
	f.setRecoverable(rsp, assessment{reason: reasonInvalidInput, message: "The step's Input is invalid. Correct it in the Composition."})
	addResult(rsp, fnv1.Severity_SEVERITY_FATAL, reasonInvalidInput, "Invalid Input: "+err.Error())
	f.logger(req).Info("Invalid Input", "problems", err.Error())
}

func (f *Function) setRecoverable(rsp *fnv1.RunFunctionResponse, a assessment) {
	condition := &fnv1.Condition{
		Type:    "Recoverable",
		Status:  fnv1.Status_STATUS_CONDITION_TRUE,
		Reason:  a.reason,
		Message: &a.message,
		Target:  fnv1.Target_TARGET_COMPOSITE_AND_CLAIM.Enum(),
	}
	if a.reason != reasonRecoverable {
		condition.Status = fnv1.Status_STATUS_CONDITION_FALSE
	}
	rsp.Conditions = append(rsp.Conditions, condition)
	f.metrics.recoverable.WithLabelValues(a.reason).Inc()
}

// addResult targets only the XR: a message may name ARNs that a claim's author shouldn't see.
func addResult(rsp *fnv1.RunFunctionResponse, severity fnv1.Severity, reason, message string) {
	rsp.Results = append(rsp.Results, &fnv1.Result{Severity: severity, Reason: &reason, Message: message, Target: fnv1.Target_TARGET_COMPOSITE.Enum()})
}

func (f *Function) logImports(j *job, decisions []decision) {
	log := f.logger(j.req)
	for _, d := range decisions {
		if d.outcome == outcomeImported {
			log.Info("Imported", "resource", d.key, "kind", d.kind.GroupKind, "external-name", d.externalName, "by", d.route)
		}
	}
}

func (f *Function) logDecisions(j *job, decisions []decision) {
	log := f.logger(j.req)
	for _, d := range decisions {
		log.Debug("Decided", "resource", d.key, "kind", d.kind.GroupKind, "outcome", d.outcome)
	}
}

func (f *Function) logger(req *fnv1.RunFunctionRequest) logging.Logger {
	xr := object(req.GetObserved().GetComposite().GetResource().GetFields())
	return f.options.Log.WithValues("xr-kind", xr.text("kind"), "xr-namespace", xr.at("metadata").text("namespace"), "xr-name", xr.at("metadata").text("name"))
}
