package match

import (
	"strings"

	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// importAsTold follows the XR's import annotation. It takes what the resource's own tags and records led to.
func (m *matcher) importAsTold(own Decision, wanted string) Decision {
	r := own.Resource
	isDoubt := own.Problem != nil && own.Problem.Cause == problem.CauseDoubt && own.Problem.Reason != problem.ReasonNoAccount
	switch {
	case own.Outcome == Imported && own.isOf(wanted):
		return own
	case own.Outcome == Refused && !isDoubt && !own.FoundNothing:
		return own // Its own tags could not be asked.
	case !m.XR.Overrides.Allowed:
		return refused(r, problem.OverridesOff(stored.AnnotationImport))
	case r.Kind.HasARNRule() && strings.HasPrefix(wanted, "arn:") && r.Kind.NameFromARN(wanted) != wanted:
		return refused(r, problem.ImportIsARN(wanted, r.Kind.NameFromARN(wanted)))
	case own.Outcome == Imported:
		return refused(r, problem.ImportIsNotOurs(wanted, []string{own.ExternalName})).restingOn(own.ARNs, false)
	case m.XR.Ignores(wanted):
		return refused(r, problem.ImportIsIgnored(wanted))
	}
	s := &search{Resource: r, location: m.LocationOf(r)}
	if doubtful := m.searches[r]; doubtful != nil && len(doubtful.matches) > 0 {
		// The operator has settled a doubt, if the name is one of the matches.
		if s.matches = keep(doubtful.matches, func(found Match) bool { return s.mayBe(found, wanted) }); len(s.matches) == 0 {
			return refused(r, problem.ImportIsNotOurs(wanted, arnsOf(doubtful.matches))).restingOn(own.ARNs, false)
		}
	} else {
		m.findByExternalName(s, wanted)
	}
	return m.concludeImport(s, wanted)
}

func (d *Decision) isOf(externalName string) bool {
	return d.ExternalName == externalName || d.Found != nil && d.Kind.IsAnotherNameOf(externalName, d.Found.ARN)
}

// mayBe is also true of a match with no external name in its tags, unless its ARN gives another.
func (s *search) mayBe(found Match, externalName string) bool {
	return (found.Tags.ExternalName == "" || found.hasExternalName(externalName)) && !s.Kind.Contradicts(externalName, found.ARN)
}

// findByExternalName leaves out the tagFilters, which would hide the tags of another's resource.
func (m *matcher) findByExternalName(s *search, name string) {
	if s.location.Region == "" {
		return
	}
	access := m.accessFor(s.Resource, s.location)
	if s.unanswered, s.failure = access.unanswered, access.failure; !s.goesOn() {
		return
	}
	if s.Kind.Findable && s.Kind.AcceptsTagValue(name) {
		filter := tagging.Filter{Key: stored.TagExternalName, Values: []string{name}}
		listing, answered := m.exactListing(Lookup{Location: s.location, Filters: []tagging.Filter{filter}})
		if s.unanswered = !answered; s.unanswered {
			return
		}
		s.failure = listing.Failure
		for _, listed := range idRoute.pick(m.State, s.Resource, listing) {
			if found := newMatch(m.State, s.Kind, listed); !s.Kind.IsCopy(found.ARN) && s.mayBe(found, name) &&
				s.Parent.AgainstARN(s.Kind, found.ARN) != state.Other {
				s.matches = append(s.matches, found)
			}
		}
	}
	if arn := liveness.ARNOf(s.Kind.Name, s.location.Region, name); len(s.matches) == 0 && liveness.CanCheck(s.Kind.Name, arn) {
		s.matches = []Match{{ARN: arn, isUnlisted: true}}
	}
	if s.failure == nil {
		s.matches = m.dropGone(s, s.matches)
		m.countLiveness(s)
	}
}

func (m *matcher) concludeImport(s *search, wanted string) Decision {
	if d, isCutShort := s.cutShort(); isCutShort {
		return d
	}
	if len(s.matches) == 0 && len(s.gone) > 0 {
		return refused(s.Resource, problem.ImportIsGone(wanted, s.location.Region))
	}
	d := Decision{Resource: s.Resource, Outcome: Imported, ExternalName: wanted, Route: ByImport}
	listed := drop(s.matches, func(found Match) bool { return found.isUnlisted })
	for _, found := range listed {
		if anothers := m.anothersTag(s, found); anothers != nil {
			return refused(s.Resource, anothers)
		} else if m.isIgnored(s, found) {
			return refused(s.Resource, problem.ImportIsIgnored(wanted))
		}
	}
	if len(listed) > 0 {
		d.Found = new(best(prefer(listed, func(found Match) bool { return found.hasExternalName(wanted) })))
		d.ARNs = []string{d.Found.ARN}
	}
	return d.checkedAs(s.matches)
}
