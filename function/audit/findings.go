package audit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// These findings need more than one XR's lookups.

// An xrFinding is on a whole XR.
type xrFinding struct {
	XR          string          `json:"xr"`
	Composition string          `json:"composition"`
	Owner       string          `json:"owner"`
	Verdict     rebuild.Verdict `json:"verdict"`
	Reason      string          `json:"reason"`
	Fix         string          `json:"fix"`

	// isPassing means that a retry may be all that it takes.
	isPassing bool
}

func (a *audit) xrFindings() []xrFinding {
	findings := []xrFinding{}
	for _, o := range a.xrs {
		step := a.steps.ofXR(o)
		xr := a.steps.cluster.ReadXR(o, step.Settings.Input)
		verdict, why := rebuild.WouldBeRefused, problem.XRIsRefused(xr.Condition.Reason, whyNotSynced(o))
		if why == nil && state.ComposesAWSMRs(o) && a.lacksAnMR(o) {
			verdict, why = rebuild.Unchecked, problem.MRsNotInInput
		}
		if why != nil {
			fix := problem.ForCluster(why.Fix, a.flags.Cluster.ForKubectl())
			findings = append(
				findings,
				xrFinding{xr.String(), step.composition, xr.Owner, verdict, why.Finding, fix, why.Passing},
			)
		}
	}
	slices.SortFunc(findings, func(a, b xrFinding) int { return strings.Compare(a.XR, b.XR) })
	return slices.Compact(findings)
}

// lacksAnMR shows a partial input, as kubectl prints when it may not list one of the kinds.
func (a *audit) lacksAnMR(xr object.Object) bool {
	refs := slices.Concat(xr.At("spec").Objects("resourceRefs"), xr.At("spec", "crossplane").Objects("resourceRefs"))
	return slices.ContainsFunc(refs, func(o object.Object) bool {
		ref := object.Ref{APIVersion: o.Text("apiVersion"), Kind: o.Text("kind"), Name: o.Text("name")}
		ref.Namespace = cmp.Or(o.Text("namespace"), xr.Ref().Namespace)
		isGiven := a.seen[ref.String()] != nil || a.unsupported[ref.String()].MR != nil
		return (catalog.Lookup(ref.APIVersion, ref.Kind) != nil || state.IsCommunityMR(ref)) && !isGiven
	})
}

// whyNotSynced returns the message of the XR's Synced condition if that is false.
func whyNotSynced(xr object.Object) string {
	if synced := xr.Condition("Synced"); synced.Text("status") == "False" {
		return synced.Text("message")
	}
	return ""
}

// A managedResource is one AWS resource, told by its ARN, or else by the remaining fields.
type managedResource struct{ kind, arn, externalName, parent, providerConfig, region string }

// markTwoManagers finds MRs, of any XRs and either API scope, that manage one AWS resource.
func markTwoManagers(rows []rebuild.Row) {
	managers := map[managedResource][]*rebuild.Row{}
	for i := range rows {
		row, mr := &rows[i], rows[i].MR
		if row.ExternalName == "" || mr.Terminating || mr.Policies.OnlyObserve() || mr.Kind.HarmlessToRepeat {
			continue
		}
		if mr.Kind.HasTags && mr.ARN != "" {
			id := managedResource{kind: mr.Kind.Name, arn: mr.ARN}
			managers[id] = append(managers[id], row)
		}
		// An MR whose parent has no value yet manages nothing so far.
		if parent := mr.Parent.Key(); mr.Kind.Strategy != catalog.FromSpec && parent != "" {
			id := managedResource{
				kind: mr.Kind.Name, externalName: row.ExternalName, parent: parent,
				providerConfig: mr.ProviderConfigName(), region: mr.Region,
			}
			managers[id] = append(managers[id], row)
		}
	}
	for _, group := range managers {
		arns := map[string]bool{"": true}
		for _, row := range group {
			arns[row.OwnARN] = true
		}
		for _, row := range group {
			if len(group) > 1 && len(arns) <= 2 && (row.IsSafe() || row.Verdict == rebuild.Unchecked) {
				row.Overrule(rebuild.WouldBeRefused, problem.TwoManagers)
			}
		}
	}
}

// markWhatTheClusterLacks takes back what the audit assumes for a file, which may well have only the MRs.
func (a *audit) markWhatTheClusterLacks(rows []rebuild.Row) {
	for i := range rows {
		row := &rows[i]
		switch _, hasComposition := a.steps.byName[row.Composition]; {
		case row.Verdict != rebuild.ComesBack || row.XR == "":
		case row.LacksXR:
			row.Overrule(rebuild.Unchecked, problem.NotInCluster("its XR"))
		case !hasComposition:
			row.Overrule(rebuild.Unchecked, problem.NotInCluster("its XR's Composition"))
		case len(a.installed.Names) == 0:
			row.Overrule(rebuild.Unchecked, problem.NotInCluster("this function"))
		}
	}
}

// missingScope returns the one scope that the MRs' tags have, if the audit was not given any for them.
func (a *audit) missingScope() string {
	scopes := map[string]bool{}
	for _, mr := range a.managed {
		scope := mr.Tags.Text(stored.TagScope)
		if scope != "" && a.steps.ofXR(a.steps.cluster.XROf(mr)).Settings.Input.Scope == "" {
			scopes[scope] = true
		}
	}
	return only(slices.Collect(maps.Keys(scopes)))
}
