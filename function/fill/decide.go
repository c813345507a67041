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
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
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

// A decider runs the function's own decision on the MRs of each namespace. A name from the kept report goes in as
// an import annotation would, so it is refused if its resource is gone, is another's, or is not what the tags find.
type decider struct {
	report keptNames
	// copies counts the manifests of each MR. Those for several regions or clusters may share a name.
	copies map[object.Ref]int
	// takers has the first MR whose tags found each ARN. The provider's tags show no namespace, so namesakes find the same one.
	takers map[string]object.Ref
}

func decide(ctx context.Context, function *command.Function, in *input, kept command.KeptReport) (outcomes []outcome) {
	d := decider{report: newKeptNames(kept), copies: map[object.Ref]int{}, takers: map[string]object.Ref{}}
	mrs, configs := slices.Clone(in.mrs), state.NewCluster(in.configs)
	for _, mr := range mrs {
		d.copies[mr.Ref()]++
	}
	slices.SortStableFunc(mrs, func(a, b *state.MR) int { return strings.Compare(a.Namespace, b.Namespace) })
	for len(mrs) > 0 {
		n := sizeOfNextGroup(mrs)
		s := state.FromManifests(configs, mrs[:n], function.Settings)
		s.XR.Overrides = state.Overrides{Allowed: true, Import: d.report.imports(s.Resources)}
		for _, decision := range function.Resolver.Resolve(ctx, s, match.NewEvidence()).Decisions {
			outcomes = append(outcomes, d.outcomeOf(s, &decision))
		}
		mrs = mrs[n:]
	}
	return outcomes
}

// sizeOfNextGroup counts the first MRs that can be decided on together, as those of one XR are: in one namespace, and each once.
func sizeOfNextGroup(mrs []*state.MR) int {
	group := map[object.Ref]bool{}
	for _, mr := range mrs {
		if len(group) == lookupsAtOnce || mr.Namespace != mrs[0].Namespace || group[mr.Ref()] {
			break
		}
		group[mr.Ref()] = true
	}
	return len(group)
}

func (d *decider) outcomeOf(s *state.State, decision *match.Decision) outcome {
	r, isImported := decision.Resource, decision.Outcome == match.Imported
	o := outcome{mr: r.Desired.Ref()}
	switch {
	case r.DesiredExternalName != "" || r.Skipped():
	case r.Name == "" && !r.IsHarmlessToRepeat():
		o.doubt = problem.FillNeedsName
	case decision.Outcome != match.New && decision.Outcome != match.Known && !isImported:
		o.doubt = cmp.Or(decision.Problem, problem.Undecided).InFill(s.ImportOf(r), decision.ARNs)
	case isImported && decision.Found != nil && decision.Found.Tags.Owner != "":
		o.doubt = problem.FillFindsComposed(decision.Found.ARN, decision.Found.Tags.Owner)
	case r.NamesItself() && (!isImported || decision.ExternalName == r.Name):
		// The provider finds it by itself.
	case !isImported && (r.Kind.Strategy == catalog.FromSpec || r.IsHarmlessToRepeat()):
	case !isAccountKnown(s, r.ProviderConfig()):
		o.doubt = problem.FillNeedsAccount(r.ProviderConfig().Name)
	case isImported:
		o.name, o.source = decision.ExternalName, "its tags on AWS"
		if decision.Route == match.ByImport {
			o.source = "the kept report"
		}
		o.doubt = cmp.Or(d.doubtOfOthers(o.mr, decision), d.report.doubtOfName(r, o.name))
	case !r.TagsSuffice() && d.report == nil:
		o.doubt = problem.FillCannotLook
	case !r.TagsSuffice() && d.report.hasNamesakeOf(r):
		o.doubt = problem.FillMayHaveMoved
	default:
		o.isNew, o.doubt = true, d.report.doubtOfName(r, "")
	}
	return o
}

// isAccountKnown is false if a lookup may have gone to another account than the provider would. The default is taken to be the caller's.
func isAccountKnown(s *state.State, ref object.Ref) bool {
	config, _ := state.SentObject(s.Objects, ref)
	return ref.Name == "default" || account.Choose(s, ref).Basis == account.ByEntry ||
		config != nil && !account.HoldsOnlyKeys(config)
}

// doubtOfOthers holds a name against the other manifests.
func (d *decider) doubtOfOthers(mr object.Ref, decision *match.Decision) *problem.Problem {
	if d.copies[mr] > 1 {
		return problem.FillsTwice
	}
	if found := decision.Found; found != nil {
		if d.takers[found.ARN] = cmp.Or(d.takers[found.ARN], mr); d.takers[found.ARN] != mr {
			return problem.FillsTwo(found.ARN, d.takers[found.ARN].String())
		}
	}
	return nil
}
