package match

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// conclude turns a search into a decision. Only one whose every listing is complete can end as New.
func (m *matcher) conclude(s *search) Decision {
	m.countLiveness(s)
	if d, isCutShort := s.cutShort(); isCutShort {
		return d
	}
	switch {
	case m.awaitsParent(s):
		return awaitingParent(s.Resource)
	case s.Pinned:
		return m.concludePinned(s).restingOn(arnsOf(s.matches), false)
	case len(s.matches) == 0 && len(s.gone) > 0:
		return m.concludeGone(s).havingFoundNothing()
	case len(s.matches) == 0:
		// Several routes may have met the same one.
		foreignARNs := slices.Compact(slices.Sorted(slices.Values(arnsOf(s.foreign))))
		if taken, ok := first(s.foreign, s.providerWouldTake); ok {
			refusal := problem.WouldTakeOver(taken.ARN)
			if s.mayBeInOtherParent(taken) {
				refusal = refusal.UnlessParentDiffers(s.Kind.ParentFields[0].Field)
			}
			return refused(s.Resource, refusal).restingOn(foreignARNs, true)
		}
		return m.concludeNotFound(s).restingOn(foreignARNs, true).havingFoundNothing()
	}
	_, foreign := m.scopedWhileWeAreNot(s.matches)
	return m.concludeFound(s).restingOn(arnsOf(s.matches), foreign).checkedAs(s.matches)
}

// cutShort is the decision for a search that couldn't begin, still waits for an answer, or failed.
func (s *search) cutShort() (Decision, bool) {
	switch {
	case s.location.Region == "":
		return waiting(s.Resource, problem.NoRegion), true
	case s.unanswered:
		return Decision{Resource: s.Resource}, true
	case s.failure != nil:
		return refused(s.Resource, s.failure), true
	}
	return Decision{}, false
}

// concludePinned keeps the Composition's external name, and takes only the tags from AWS.
func (m *matcher) concludePinned(s *search) Decision {
	known := withoutEvidence(s.Resource)
	if len(s.matches) == 0 && len(s.unpinned) > 0 && s.PinsAnAssignedID() {
		other := best(s.unpinned)
		otherID := cmp.Or(other.likelyExternalName(), other.ARN)
		if m.PinsALabel(s.Resource) && !s.Exists() && !m.isReallyNew(s.Resource) {
			return refused(s.Resource, m.asSet(problem.PinnedToALabel(s.DesiredExternalName, otherID)))
		}
		known.Problem = problem.PinnedToAnotherID(s.DesiredExternalName, otherID)
		if MayNotCreate(m.State, s.Resource) {
			return refused(s.Resource, known.Problem)
		}
	}
	if len(s.matches) == 0 {
		return known
	}
	found := best(s.matches)
	if _, isScoped := m.scopedWhileWeAreNot([]Match{found}); isScoped && len(found.Tags.Records) > 0 {
		return refused(s.Resource, problem.ScopeNotSet(found.Tags.Scope))
	}
	known.Found = &found
	return known
}

func (m *matcher) concludeFound(s *search) Decision {
	doubt := cmp.Or(m.doubtOfScope(s), m.doubtOfName(s))
	switch {
	case doubt != nil && s.foundItsOwnCreation():
		return Decision{Resource: s.Resource, Outcome: New}
	case doubt != nil && m.mayHaveFoundItsOwnCreation(s):
		return waiting(s.Resource, nil)
	case doubt != nil:
		return refused(s.Resource, doubt)
	}
	found := best(s.matches)
	name := cmp.Or(found.likelyExternalName(), s.Name)
	// After a switchover, the id in the tag may be that of the retired database, which is now ignored.
	sharesItsTag := s.Kind.AnnotatedByName &&
		slices.ContainsFunc(s.ignored, func(other Match) bool { return other.Tags.ExternalName == name })
	if (s.Kind.ImportedByRevision || s.Kind.ImportedByName || sharesItsTag) && found.NameInARN != "" {
		name = found.NameInARN
	}
	return Decision{Resource: s.Resource, Outcome: Imported, ExternalName: name, Route: s.route, Found: &found}
}

// foundItsOwnCreation reports whether the only match is what the provider is creating for this MR just now.
func (s *search) foundItsOwnCreation() bool {
	return s.Observed.CreationBegun && len(s.matches) == 1 && s.matches[0].Tags.ExternalName == ""
}

// mayHaveFoundItsOwnCreation is for an observation from just before the creation began. The hold that follows carries the
// observed resourceVersion, so it is applied only if the provider really has not begun. Then the next reconcile tells of the doubt.
func (m *matcher) mayHaveFoundItsOwnCreation(s *search) bool {
	found, wouldBeHeld := s.matches[0], s.Exists() && s.Observed.Hold == nil && m.Holds(s.Resource)
	return wouldBeHeld && len(s.matches) == 1 && found.Tags.ExternalName == "" && found.MRName == s.Name
}

// wasCreatedFor reports whether the provider made the match for this very MR. Without
// LateInitialize it never saves the external name, and would create again after each restart.
func wasCreatedFor(r *state.Resource, found Match) bool {
	return found.ARN == r.Observed.ARN || r.Observed.CreationBegun && found.MRName == r.Name
}

// best picks, among ARNs that agree on an external name, the resource itself over what inherited its tags.
func best(matches []Match) Match {
	return prefer(matches, func(found Match) bool { return found.NameInARN != "" })[0]
}

func (m *matcher) concludeNotFound(s *search) Decision {
	// Where tags may be missing, not finding them says nothing of a resource that the provider finds unaided.
	needsNoImport := !s.TagsSuffice() && (!ReadsRecords(s.Resource) || m.nameToGive(s.Resource) != "")
	var warning *problem.Problem
	switch {
	case MayNotCreate(m.State, s.Resource) && !needsNoImport && s.Generated && m.XR.Owner == "":
		return refused(s.Resource, problem.NotFoundWithoutOwner)
	case MayNotCreate(m.State, s.Resource) && !needsNoImport:
		return refused(s.Resource, problem.NotFound(s.location.Region))
	case slices.ContainsFunc(s.ignored, s.providerWouldTake):
		warning = problem.IgnoredButNamed
	case !s.Kind.Namespaced && slices.ContainsFunc(s.foreign, func(found Match) bool { return m.inOtherNamespace(s, found) && !m.inOtherScope(found) }):
		warning = problem.FoundForOtherTenant
	}
	return Decision{Resource: s.Resource, Outcome: New, Problem: warning}
}

// MayNotCreate is true under onNotFound: Fail, until the provider is let loose on the MR. The function's own carriers may always be created.
func MayNotCreate(s *state.State, r *state.Resource) bool {
	return s.Input.OnNotFound == v1beta1.Fail && r.IsYetToStart() && !r.IsAddedCarrier() && !overrulesFail(s, r)
}

// overrulesFail reports whether an operator has said that the resource may be created, whatever onNotFound and adopt say.
func overrulesFail(s *state.State, r *state.Resource) bool {
	return s.XR.Overrides.Allowed && s.XR.Overrides.Creates(r.CompositionKey)
}

// providerWouldTake reports whether the match has the id that the provider would give this MR with no import.
func (s *search) providerWouldTake(found Match) bool {
	return s.nameIsID() && cmp.Or(found.likelyExternalName(), found.MRName) == s.Name
}

func (s *search) nameIsID() bool { return s.Kind.Strategy == catalog.FromMetadataName && s.Name != "" }

func (m *matcher) scopedWhileWeAreNot(matches []Match) (Match, bool) {
	return first(matches, func(found Match) bool {
		return found.Tags.Scope != "" && m.Input.Scope == "" && !m.hasFormerScope(found)
	})
}

func (m *matcher) doubtOfScope(s *search) *problem.Problem {
	if scoped, ok := m.scopedWhileWeAreNot(s.matches); ok {
		return problem.ScopeNotSet(scoped.Tags.Scope)
	}
	// With no scope, only this XR's resourceRefs show that a match is this cluster's.
	mayBeAnotherClusters := func(found Match) bool { return found.Tags.Scope == "" && !m.XR.HasComposed(found.MRName) }
	switch {
	case !slices.ContainsFunc(s.matches, mayBeAnotherClusters):
	// An added carrier is named after its owner, and can't be passed over: the provider would take it by that name.
	case s.IsAddedCarrier() && m.Input.OnUnscoped != v1beta1.Import:
		return problem.UnscopedCarrier(arnsOf(s.matches))
	case m.Input.OnUnscoped == v1beta1.Fail && slices.ContainsFunc(s.matches, func(found Match) bool { return m.needsScope(s.route, found) }):
		return problem.Unscoped(arnsOf(s.matches), s.importItem())
	}
	return nil
}

// importItem is the item of the import annotation that would take the only match, or "" if there can be none.
func (s *search) importItem() string {
	if len(s.matches) > 1 {
		return ""
	}
	return importItem(s.Resource, s.matches[0].likelyExternalName())
}

// importItem is empty for a key or a name that the annotation can't express.
func importItem(r *state.Resource, externalName string) string {
	item := r.CompositionKey + "=" + externalName
	if r.CompositionKey == "" || externalName == "" || strings.Count(item, "=") > 1 || strings.Contains(item, ",") {
		return ""
	}
	return item
}

// hasTagsOfCreation reports whether the match has our scope, owner and key. The provider writes those when it creates a
// resource, and the external name only in a later update, which never comes if the MR may not update or is lost at once.
func (m *matcher) hasTagsOfCreation(s *search, found Match) bool {
	return (m.hasOurScope(found) || m.hasFormerScope(found)) && m.XR.Owns(&found.Tags) &&
		slices.Contains(s.IDs(), found.Tags.Resource)
}

// cannotTellItsMatchesApart is for two databases whose tags have one resource id, which no ARN shows. One of them only copied the tags.
func (s *search) cannotTellItsMatchesApart() bool {
	ofOwnShape := keep(s.matches, func(found Match) bool { return s.Kind.HasOwnShape(found.ARN) })
	return len(ofOwnShape) > 1 && !slices.ContainsFunc(ofOwnShape, Match.isVerified)
}

func (m *matcher) doubtOfName(s *search) *problem.Problem {
	contradictory := func(found Match) bool { return s.Kind.Contradicts(found.Tags.ExternalName, found.ARN) }
	if found, ok := first(s.matches, contradictory); ok {
		return problem.TagContradictsARN(found.ARN, found.Tags.ExternalName, found.NameInARN)
	}
	one := s.matches[0]
	disagrees := func(other Match) bool {
		return other.Tags.ExternalName == "" || other.Tags.ExternalName != one.Tags.ExternalName
	}
	// If this MR has created something else, the match is an earlier MR's.
	isSurelyOurs := m.hasTagsOfCreation(s, one) && !s.Observed.CreationBegun
	arnWillDo := one.NameInARN != "" && (m.Input.OnMissingTag == v1beta1.UseARN || wasCreatedFor(s.Resource, one) || isSurelyOurs)
	nameWillDo := isSurelyOurs && s.providerWouldTake(one)
	switch {
	case len(s.matches) > 1 && slices.ContainsFunc(s.matches, disagrees):
		return problem.SeveralMatches(arnsOf(s.matches))
	case s.cannotTellItsMatchesApart():
		return problem.SameTags(arnsOf(s.matches))
	case one.Tags.ExternalName == "" && !arnWillDo && !nameWillDo:
		return problem.MissingTag(one.ARN, one.NameInARN != "", s.providerWouldTake(one))
	}
	return nil
}
