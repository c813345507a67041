package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/cluster"
	"function-aws-importer/function/command"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

const inputGroup = "aws-importer.fn.wellhub.cloud"

// A composition is what the audit keeps of a Composition or one of its revisions.
type composition struct {
	name, xrKind        string
	isRevision          bool
	isPipeline, hasStep bool
	input               object.Object
}

// readComposition takes the names under which the function is installed, if those are known.
func readComposition(doc object.Object, installedAs []string) composition {
	c := composition{
		name:       doc.Ref().Name,
		xrKind:     doc.At("spec", "compositeTypeRef").Ref().GroupKind(),
		isRevision: doc.Ref().Kind != "Composition",
		isPipeline: doc.At("spec").Text("mode") != "Resources" && doc.At("spec")["pipeline"] != nil,
	}
	for _, step := range doc.At("spec").Objects("pipeline") {
		function := step.At("functionRef").Text("name")
		if step.At("input").Ref().Group() == inputGroup || strings.Contains(function, cluster.OurName) ||
			slices.Contains(installedAs, function) {
			c.hasStep, c.input = true, step.At("input")
		}
	}
	return c
}

// A step is the function as one Composition runs it.
type step struct {
	*rebuild.Auditor
	// composition is empty if the XR doesn't name one.
	composition string
	isAbsent    bool
	// invalid is set if the function would not take its Input.
	invalid *problem.Problem
	// outOfReach says why adding the step to the Composition would not help this XR.
	outOfReach *problem.Problem
	// heldTo is the revision of an XR that doesn't follow its Composition, if that revision is not in the input.
	heldTo string
}

// steps finds each XR's.
type steps struct {
	cluster *state.Cluster
	// assumed is for an XR whose Composition is not in the input.
	assumed           step
	byName, revisions map[string]step
	// byXRKind is for XRs that name no Composition, as crossplane render prints them.
	byXRKind map[string][]string
}

func newSteps(v *inventory, function *command.Function, inputWins bool) *steps {
	s := &steps{
		cluster:   state.NewCluster(slices.Concat(v.xrs, v.configs)),
		byName:    map[string]step{},
		revisions: map[string]step{},
		byXRKind:  map[string][]string{},
	}
	s.assumed.Auditor = &rebuild.Auditor{Resolver: function.Resolver, Settings: function.Settings, Cluster: s.cluster}
	for _, c := range v.compositions {
		own := step{Auditor: new(*s.assumed.Auditor), isAbsent: !c.hasStep}
		if !c.isPipeline {
			own.outOfReach = problem.NotAPipeline
		}
		if c.input != nil && !inputWins {
			if in, err := v1beta1.Parse(&structpb.Struct{Fields: c.input}, function.ForInput); err != nil {
				own.invalid = problem.InvalidStep(err)
			} else {
				own.Settings.Input = in
			}
		}
		if c.isRevision {
			s.revisions[c.name] = own
		} else if _, seen := s.byName[c.name]; !seen {
			s.byName[c.name], s.byXRKind[c.xrKind] = own, append(s.byXRKind[c.xrKind], c.name)
		}
	}
	return s
}

func (s *steps) all() []step {
	all := []step{s.assumed}
	for _, named := range []map[string]step{s.byName, s.revisions} {
		for _, name := range slices.Sorted(maps.Keys(named)) {
			all = append(all, named[name])
		}
	}
	return all
}

// ofMRs takes the MRs of one XR. Where its revision is unknown, their tags show whether that has the step.
func (s *steps) ofMRs(siblings []*state.MR) step {
	found := s.ofXR(s.cluster.XROf(siblings[0]))
	takesTags := func(mr *state.MR) bool { return mr.Kind.HasTags }
	hasOurTags := func(mr *state.MR) bool { tags := stored.Read(mr.Tags.Texts()); return tags.Count() > 0 }
	if found.heldTo != "" && slices.ContainsFunc(siblings, takesTags) && !slices.ContainsFunc(siblings, hasOurTags) {
		found.outOfReach = cmp.Or(found.outOfReach, problem.HeldToRevision(found.heldTo))
	}
	return found
}

// ofXR goes by the Composition, which a rebuilt XR would use, unless the XR is held to a revision.
func (s *steps) ofXR(xr object.Object) step {
	setting := func(path ...string) string {
		return cmp.Or(xr.At("spec").TextAt(path), xr.At("spec", "crossplane").TextAt(path))
	}
	name := setting("compositionRef", "name")
	if ofKind := s.byXRKind[xr.Ref().GroupKind()]; name == "" && len(ofKind) == 1 {
		name = ofKind[0]
	}
	found := cmp.Or(s.byName[name], s.assumed)
	selectsRevision := len(xr.At("spec", "compositionRevisionSelector", "matchLabels"))+
		len(xr.At("spec", "crossplane", "compositionRevisionSelector", "matchLabels")) > 0
	if revision := setting("compositionRevisionRef", "name"); selectsRevision || setting("compositionUpdatePolicy") == "Manual" {
		if held, isKnown := s.revisions[revision]; !isKnown {
			found.heldTo = revision
		} else if found = held; found.isAbsent {
			found.outOfReach = cmp.Or(found.outOfReach, problem.HeldToRevision(revision))
		}
	}
	found.composition = name
	return found
}

func (s *steps) checkCredentialsAreUsed() error {
	for _, name := range slices.Sorted(maps.Keys(s.assumed.Settings.Credentials)) {
		namesIt := func(entry v1beta1.Account) bool { return entry.Credentials == name }
		usesIt := func(one step) bool { return slices.ContainsFunc(one.Settings.Input.Accounts, namesIt) }
		if name != account.BaseCredential && !slices.ContainsFunc(s.all(), usesIt) {
			return fmt.Errorf("--credentials %s: nothing uses that name. Use aws-creds, or one from an Input's accounts", name)
		}
	}
	return nil
}

func (s step) rehearse(ctx context.Context, siblings []*state.MR) ([]rebuild.Row, error) {
	if s.isAbsent || s.invalid != nil || s.outOfReach != nil {
		return s.withoutFunction(siblings), nil
	}
	rows, err := s.Audit(ctx, siblings)
	return s.label(rows), err
}

func (s step) withoutFunction(siblings []*state.MR) []rebuild.Row {
	rows := s.AuditWithoutStep(siblings)
	for i := range rows {
		if rows[i].Code == problem.NoStep.Code && s.outOfReach != nil {
			rows[i].Overrule(rows[i].Verdict, s.outOfReach)
		}
	}
	return s.label(rows)
}

func (s step) label(rows []rebuild.Row) []rebuild.Row {
	for i := range rows {
		if rows[i].Composition = s.composition; s.invalid != nil {
			rows[i].Overrule(rebuild.WouldBeRefused, s.invalid)
		}
	}
	return rows
}
