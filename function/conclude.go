package function

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
)

// conclude turns what is left of the candidates into an outcome.
func (s *search) conclude(j *job) {
	s.arns = arnsOf(s.candidates)
	switch {
	case s.pinned:
		s.takeTagsBack(j)
	case len(s.candidates) == 0:
		s.concludeNotFound(j)
	default:
		if p := cmp.Or(s.doubtOfScope(j), s.doubtOfName(j)); p != nil {
			s.refuse(p)
			// An untagged match for an MR that is being created is that creation.
			if s.isBeingCreated() && len(s.candidates) == 1 && s.candidates[0].externalName == "" {
				s.outcome, s.problem = outcomeNew, nil
			}
			return
		}
		c := s.best()
		s.outcome, s.externalName, s.awsTags = outcomeImported, c.name(), &c.ownTags
		if s.kind.ImportedByRevision && c.arnName != "" {
			s.externalName = c.arnName
		}
	}
}

func (s *search) takeTagsBack(j *job) {
	if len(s.candidates) == 0 {
		return
	}
	c := s.best()
	if j.in.Scope == "" && c.scope != "" && len(c.records) > 0 {
		s.refuse(scopeNotSet(c))
		return
	}
	s.awsTags = &c.ownTags
}

// best picks, among ARNs that agree on a name, the resource itself over what inherited its tags.
func (s *search) best() candidate {
	return prefer(s.candidates, func(c candidate) bool { return c.arnName != "" })[0]
}

func (s *search) concludeNotFound(j *job) {
	// Both routes may have met the same one.
	s.arns, s.foreign = slices.Compact(slices.Sorted(slices.Values(arnsOf(s.fenced)))), true
	foreignWithOurID := matching(s.fenced, s.wouldAdopt)
	otherScope := matching(s.fenced, func(c candidate) bool { return !s.inOtherNamespace(j, c) && !s.isIgnored(j, c) })
	switch mayNotCreate := j.in.OnNotFound == v1beta1.Fail && !s.exists(); {
	case len(foreignWithOurID) > 0:
		s.refuse(wouldTakeOver(foreignWithOurID[0]))
	case mayNotCreate && s.generated && j.xr.owner == "":
		s.refuse(notFoundWithoutOwner)
	case mayNotCreate:
		s.refuse(notFound(s.region, otherScope))
	case slices.ContainsFunc(s.ignored, s.wouldAdopt):
		s.problem = ignoredButNamed
	case len(otherScope) > 0:
		s.problem = foundInOtherScope(otherScope[0], j.in.Scope)
	case len(s.fenced) > 0 && !s.kind.Namespaced:
		s.problem = foundForOtherTenant
	}
}

// wouldAdopt reports whether the provider would take the candidate unaided.
func (s *search) wouldAdopt(c candidate) bool {
	return s.kind.Strategy == catalog.FromMetadataName && s.name != "" && cmp.Or(c.name(), c.mrName) == s.name
}

func (s *search) doubtOfScope(j *job) *problem {
	for _, c := range s.candidates {
		if c.scope != "" && j.in.Scope == "" {
			s.foreign = true
			return scopeNotSet(c)
		}
	}
	for _, c := range s.candidates {
		if c.scope == "" && s.route == byOwner && j.in.OnUnscoped == v1beta1.Fail && !j.xr.refersTo(c.mrName) {
			return unscoped(s.candidates)
		}
	}
	return nil
}

func (s *search) doubtOfName(j *job) *problem {
	first := s.candidates[0]
	if i := slices.IndexFunc(s.candidates, func(c candidate) bool { return contradicts(s.kind, c.externalName, c.arn) }); i >= 0 {
		return contradiction(s.candidates[i])
	}
	disagrees := func(c candidate) bool { return c.externalName == "" || c.externalName != first.externalName }
	switch {
	case len(s.candidates) > 1 && slices.ContainsFunc(s.candidates, disagrees):
		return severalMatches(s.candidates)
	case first.externalName == "" && (j.in.OnMissingTag != v1beta1.UseARN || first.arnName == ""):
		return missingTag(first, s.wouldAdopt(first))
	}
	return nil
}

// contradicts reports whether the ARN gives another name under a verified
// rule. Several services fold names to lower case, or take the ARN as a name.
func contradicts(kind *catalog.Kind, name, arn string) bool {
	if name == "" || name == arn || kind.ImportedByRevision {
		return false
	}
	arnName := kind.NameFromARN(arn)
	return arnName != "" && !strings.EqualFold(arnName, name)
}

func (s *search) isBeingCreated() bool {
	return s.observed.at("metadata", "annotations").text(annotationCreatePending) != ""
}
