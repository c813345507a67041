package match

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

// withHolderCheck asks the cluster whether an MR outside this XR has what is about to be imported.
func (m *matcher) withHolderCheck(proposed []Decision) []Decision {
	if !m.Checks.Holder || !slices.ContainsFunc(proposed, needsHolderCheck) {
		return proposed
	}
	decisions, others := slices.Clone(proposed), map[string]map[string][]state.MR{}
	for i, d := range proposed {
		if !needsHolderCheck(d) {
			continue
		}
		questions := m.whoMayHold(d)
		if len(questions) == 0 {
			m.result.Checked[holderUnknown]++
			continue
		}
		var namesakes []state.MR
		for _, question := range questions {
			if others[question.Key()] == nil {
				sent, _ := m.require(question)
				others[question.Key()] = m.outsidersByExternalName(sent)
			}
			namesakes = append(namesakes, others[question.Key()][withoutRevision(d.Kind, d.IDOnAWS())]...)
			// One that has just created the match has no external name yet.
			namesakes = append(namesakes, keep(others[question.Key()][""], func(nameless state.MR) bool {
				return d.Found != nil && nameless.Name == d.Found.MRName && nameless.CreationBegun || nameless.Name == d.GivenName
			})...)
		}
		decisions[i] = m.againstHolders(d, namesakes)
	}
	return decisions
}

func needsHolderCheck(d Decision) bool {
	takesOver := d.Outcome == Imported && !wasManagedUnderThisName(d) || d.Outcome == New && d.GivenName != ""
	return takesOver && !d.Policies().OnlyObserve() && !d.IsHarmlessToRepeat()
}

// wasManagedUnderThisName reports whether the match was last managed by an MR of this very name, of which there can't be two.
// A name that is made from the XR's UID proves nothing once its MR is gone, since another XR of the claim may have taken over.
func wasManagedUnderThisName(d Decision) bool {
	return d.Found != nil && d.Name != "" && d.Found.MRName == d.Name && (!d.Generated || d.Exists()) &&
		cmp.Or(d.Found.Tags.Namespace, d.Namespace) == d.Namespace
}

// whoMayHold asks only for the MR's own kind: one that isn't installed would fail the reconcile.
func (m *matcher) whoMayHold(d Decision) (questions []state.Requirement) {
	ref := d.MRNamed("")
	switch found := d.Found; {
	case found != nil && found.MRKind != "" && found.MRKind != d.Kind.GroupKind:
		return nil
	case m.isSteeredHere(d):
		// It comes from outside this XR, and its tags may not name its MR, so every MR of the kind is asked for.
		ref.Namespace = ""
		return []state.Requirement{{Ref: ref}}
	case d.GivenName != "":
		questions = append(questions, state.Requirement{Ref: d.MRNamed(d.GivenName)})
	case found != nil && len(validation.IsDNS1123Subdomain(found.MRName)) == 0:
		named := d.MRNamed(found.MRName)
		if d.Kind.Namespaced && len(validation.IsDNS1123Label(found.Tags.Namespace)) == 0 {
			named.Namespace = found.Tags.Namespace
		}
		questions = append(questions, state.Requirement{Ref: named})
	}
	// A record names no MR, and nor does a provider that runs with --skip-default-tags. And an
	// earlier XR may have imported the resource with an MR whose name has not reached the tags.
	if m.XR.MRLabels != nil {
		questions = append(questions, state.Requirement{Ref: ref, Labels: m.XR.MRLabels})
	}
	return questions
}

func (m *matcher) isSteeredHere(d Decision) bool {
	mayBeFormerOwners := d.Route == ByRecord && m.XR.Overrides.IsFormerly(m.XR.Overrides.Formerly)
	wasOnlyObserved := d.Route == ByFormerKey && m.formerMR(d.Resource).Policies().OnlyObserve()
	return d.Route == ByImport || d.Route == ByAdoption || mayBeFormerOwners || wasOnlyObserved
}

// outsidersByExternalName leaves out this XR's own MRs, which withOneMREach has dealt with.
func (m *matcher) outsidersByExternalName(sent []object.Object) map[string][]state.MR {
	byName := map[string][]state.MR{}
	for _, o := range sent {
		if mr, isMR := state.ReadMR(o); isMR && !m.isOwnMR(&mr) {
			// The status matters too: without LateInitialize there is no annotation, and an RDS Instance has two names.
			inAnnotation := withoutRevision(mr.Kind, m.RealName(mr.Kind, mr.ExternalName))
			byName[inAnnotation] = append(byName[inAnnotation], mr)
			if inARN := withoutRevision(mr.Kind, mr.Kind.NameFromARN(mr.ARN)); inARN != "" && inARN != inAnnotation {
				byName[inARN] = append(byName[inARN], mr)
			}
		}
	}
	return byName
}

// withoutRevision gives web for both of a task definition's external names: web, and arn:...:task-definition/web:3.
func withoutRevision(kind *catalog.Kind, externalName string) string {
	if !kind.ImportedByRevision {
		return externalName
	}
	family, _, _ := strings.Cut(externalName[strings.LastIndex(externalName, "/")+1:], ":")
	return family
}

func (m *matcher) isOwnMR(mr *state.MR) bool {
	if m.ownMRs == nil {
		m.ownMRs = map[string]bool{}
		for _, r := range slices.Concat(m.Resources, m.Leaving) {
			m.ownMRs[r.Observed.Ref().String()] = true
		}
	}
	return m.ownMRs[mr.Ref().String()]
}

func (m *matcher) againstHolders(d Decision, namesakes []state.MR) Decision {
	id := d.IDOnAWS()
	for _, other := range namesakes {
		inOtherRegion := !d.Kind.Global && other.Region != "" && other.Region != d.Region()
		var conflict *problem.Problem
		switch sameness := d.againstOutsider(&other); {
		case inOtherRegion, other.Policies.OnlyObserve(), sameness == state.Other && other.Name != d.GivenName:
		case sameness == state.Unsure && d.Outcome == Imported && m.canAwaitParent(d.Resource):
			m.result.Checked[holderUnknown]++
			return awaitingParent(d.Resource)
		case other.Terminating && other.DeletesResource():
			conflict = problem.BeingDeletedByAnotherMR(id, other.Ref())
		case d.Generated && other.Name == d.Name && other.Namespace == d.Namespace:
			// Only this XR makes that name. The MR is its own, although it is not observed, as after resourceRefs were lost.
		case other.Name == d.GivenName && other.HasController():
			conflict = problem.NameIsTaken(id, other.Controller.Name)
		case other.Terminating:
		case other.Paused && other.DeletesResource():
			conflict = problem.PausedMRWouldDelete(id, other.Ref())
		case other.Paused:
			d.Problem = problem.HeldByPausedMR(id, other.Name)
		default:
			conflict = problem.HeldByAnotherMR(id, other.Name, other.Controller.Name)
		}
		if conflict != nil {
			m.result.Checked[holderFailed]++
			return refused(d.Resource, conflict).restingOn(d.ARNs, false)
		}
	}
	m.result.Checked[holderPassed]++
	return d
}
