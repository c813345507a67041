package match

import (
	"cmp"
	"slices"

	"function-aws-importer/function/problem"
)

// adopt finds what Terraform, the console or a Crossplane without this step has made. It takes the decision that found nothing.
func (m *matcher) adopt(notFound Decision) Decision {
	r := notFound.Resource
	nothing := func(why *problem.Problem) Decision {
		if overrulesFail(m.State, r) {
			return notFound
		}
		return refused(r, why).havingFoundNothing()
	}
	if p := r.Adoption.Problem; r.Adoption.IsMalformed() {
		return refused(r, p)
	} else if p != nil {
		return nothing(p)
	}
	s := &search{Resource: r, location: m.LocationOf(r)}
	listing, answered := m.exactListing(Lookup{Location: s.location, Filters: r.Adoption.Filters})
	if !answered {
		return Decision{Resource: r}
	} else if listing.Failure != nil {
		return refused(r, listing.Failure)
	}
	s.matches = m.dropGone(s, m.adoptable(s, listing))
	m.countLiveness(s)
	switch {
	case s.unanswered:
		return Decision{Resource: r}
	case len(s.matches) == 0 && len(s.foreign) > 0:
		return refused(r, problem.AdoptsOtherAPIScope(s.foreign[0].ARN, s.foreign[0].MRKind))
	case len(s.matches) == 0:
		return nothing(problem.NothingToAdopt(s.location.Region))
	}
	return m.adoptOne(s).restingOn(arnsOf(s.matches), false).checkedAs(s.matches)
}

// adoptable returns what is of the resource's kind. People give one Name to a VPC, its gateway and its subnets.
func (m *matcher) adoptable(s *search, listing *Listing) []Match {
	var matches []Match
	for _, listed := range listing.Resources {
		found := newMatch(m.State, s.Kind, listed)
		switch {
		case found.NameInARN == "", cmp.Or(kindNameOf(listed), s.Kind.Name) != s.Kind.Name, m.isIgnored(s, found):
		case found.MRKind != "" && !slices.Contains(m.KindTags(s.Kind), found.MRKind):
			s.foreign = append(s.foreign, found)
		default:
			matches = append(matches, found)
		}
	}
	if s.Kind.ImportedByRevision {
		return newestRevisions(matches)
	}
	return matches
}

func (m *matcher) adoptOne(s *search) Decision {
	found := s.matches[0]
	if len(s.matches) > 1 {
		return refused(s.Resource, problem.SeveralToAdopt(arnsOf(s.matches)))
	}
	if anothers := m.anothersTag(s, found); anothers != nil {
		return refused(s.Resource, anothers)
	}
	if found.Tags.Owner != "" && len(m.dropUnscoped(ByOwner, s.matches)) == 0 {
		return refused(s.Resource, problem.Unscoped(arnsOf(s.matches), "")) // onUnscoped: Ignore has called it another cluster's.
	}
	if s.Kind.Contradicts(found.Tags.ExternalName, found.ARN) {
		return refused(s.Resource, problem.TagContradictsARN(found.ARN, found.Tags.ExternalName, found.NameInARN))
	}
	return Decision{Resource: s.Resource, Outcome: Imported, ExternalName: found.NameInARN, Route: ByAdoption, Found: &found}
}
