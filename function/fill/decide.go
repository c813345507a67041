package fill

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/command"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

// lookupsAtOnce MRs fill every call, and are answered well within the timeout.
const lookupsAtOnce = 500

// An outcome is what becomes of one MR. One that needs no name has none of name, isNew and doubt.
type outcome struct {
	mr           object.Ref
	name, source string
	isNew        bool
	doubt        *problem.Problem
}

// decide runs the function's own decision on the MRs of each namespace, and holds it against the kept report.
func decide(ctx context.Context, function *command.Function, in *input, kept command.KeptReport) (outcomes []outcome) {
	mrs := slices.Clone(in.mrs)
	slices.SortStableFunc(mrs, func(a, b *state.MR) int { return strings.Compare(a.Namespace, b.Namespace) })
	report, configs, takers := newKeptNames(kept), state.NewCluster(in.configs), map[string]object.Ref{}
	for len(mrs) > 0 {
		n := 1
		for n < min(len(mrs), lookupsAtOnce) && mrs[n].Namespace == mrs[0].Namespace {
			n++
		}
		s := state.FromManifests(configs, mrs[:n], function.Settings)
		for _, d := range function.Resolver.Resolve(ctx, s, match.NewEvidence()).Decisions {
			o := outcomeOf(&d, report)
			// The provider's tags show no namespace, so namesakes in two namespaces find the same resource.
			if o.source == fromTags {
				if takers[d.Found.ARN] = cmp.Or(takers[d.Found.ARN], o.mr); takers[d.Found.ARN] != o.mr {
					o.doubt = problem.FillsTwo(d.Found.ARN, takers[d.Found.ARN].String())
				}
			}
			outcomes = append(outcomes, o)
		}
		mrs = mrs[n:]
	}
	return outcomes
}

const fromTags, fromReport = "its tags on AWS", "the kept report"

func outcomeOf(d *match.Decision, report keptNames) outcome {
	o := outcome{mr: d.Desired.Ref()}
	keptName, isAmbiguous := report.of(d.Resource)
	// The report tells which of several matches was this MR's, but not whether a lookup that failed would have found a newer one.
	reportSettlesIt := keptName != "" &&
		slices.ContainsFunc(d.ARNs, func(arn string) bool { return report.hasARN(d.Resource, arn) })
	switch {
	case d.DesiredExternalName != "":
	case d.Name == "" && !d.IsHarmlessToRepeat() && !d.Skipped():
		o.doubt = problem.FillNeedsName
	case isAmbiguous:
		o.doubt = problem.FillNeedsNamespace
	case d.Outcome == match.Imported && d.Found.Tags.Owner != "":
		o.doubt = problem.FillFindsComposed(d.Found.ARN, d.Found.Tags.Owner)
	case d.Outcome == match.Imported && keptName != "" && !reportSettlesIt && keptName != d.ExternalName:
		o.doubt = problem.FillDisagrees(keptName, d.ExternalName)
	case d.Outcome == match.Imported:
		o.name, o.source = d.ExternalName, fromTags
	case keptName != "" && (d.Outcome == match.New || d.Outcome == match.Skipped || d.FoundNothing || !d.Kind.Findable || reportSettlesIt):
		o.name, o.source = keptName, fromReport
	case d.Outcome == match.Skipped:
	case d.Outcome != match.New && d.Outcome != match.Known:
		o.doubt = problem.InFill(cmp.Or(d.Problem, problem.Undecided))
	case d.NamesItself() || d.Kind.Strategy == catalog.FromSpec || d.IsHarmlessToRepeat():
	case !d.TagsSuffice() && !report.isGiven:
		o.doubt = problem.FillCannotLook
	default:
		o.isNew = true
	}
	if d.NamesItself() && o.name == d.Name || d.Kind.Strategy == catalog.FromSpec && o.source == fromReport {
		o.name = "" // The provider finds it by itself.
	}
	return o
}

// keptNames are the report's rows for MRs that no XR composed.
type keptNames struct {
	isGiven bool
	rows    map[kindAndName][]rebuild.Row
}

type kindAndName struct{ kind, name string }

func newKeptNames(kept command.KeptReport) keptNames {
	k := keptNames{isGiven: len(kept.Resources) > 0, rows: map[kindAndName][]rebuild.Row{}}
	for _, row := range kept.Resources {
		if key := (kindAndName{row.Kind, row.Name}); row.XR == "" {
			k.rows[key] = append(k.rows[key], row)
		}
	}
	return k
}

// rowsOf takes a manifest with no namespace to be for any, as Helm and kubectl add one later.
func (k keptNames) rowsOf(r *state.Resource) []rebuild.Row {
	return slices.DeleteFunc(slices.Clone(k.rows[kindAndName{r.Kind.GroupKind, r.Name}]), func(row rebuild.Row) bool {
		return r.Namespace != "" && row.Namespace != r.Namespace
	})
}

func (k keptNames) of(r *state.Resource) (externalName string, isAmbiguous bool) {
	rows := k.rowsOf(r)
	if len(rows) != 1 {
		return "", len(rows) > 1
	}
	return rows[0].ExternalName, false
}

// hasARN reports whether the ARN is that of the resource which the report has for the MR.
func (k keptNames) hasARN(r *state.Resource, arn string) bool {
	name, _ := k.of(r)
	return r.Kind.NameFromARN(arn) == name || r.Kind.IsAnotherNameOf(name, arn)
}
