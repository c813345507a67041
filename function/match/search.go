package match

import (
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
)

// A search is one resource's way along the routes.
type search struct {
	*state.Resource
	location state.Location
	// unanswered means that it lacks evidence; failure, that the evidence can't be had.
	unanswered bool
	failure    *problem.Problem

	route Route
	// matches may be this resource. The foreign ones are another namespace's or scope's, or a cluster-scoped XR's.
	matches, foreign, ignored []Match
	// gone were deleted on AWS, and replaced are named by a newer match.
	gone, replaced []Match
	// unpinned have its tags, but not the external name that the Composition sets.
	unpinned []Match
	// named is all that has its name, under either API scope, if that was listed.
	named *Listing
}

// goesOn reports whether the next route should be tried.
func (s *search) goesOn() bool {
	return s.location.Region != "" && !s.unanswered && s.failure == nil && len(s.matches) == 0
}

func (s *search) manages() bool { return !s.Policies().OnlyObserve() }

// searchByTags takes every resource that is looked up as far along the routes as the evidence goes.
func (m *matcher) searchByTags() map[*state.Resource]*search {
	var searches []*search
	for _, r := range m.Resources {
		if IsLookedUp(r) {
			searches = append(searches, m.startSearch(r))
		}
	}
	if len(searches) == 0 {
		return nil
	}
	for _, route := range tagRoutes {
		m.tryRoute(route, searches)
	}
	byResource := make(map[*state.Resource]*search, len(searches))
	for _, s := range searches {
		byResource[s.Resource] = s
	}
	return byResource
}

func (m *matcher) startSearch(r *state.Resource) *search {
	s := &search{Resource: r, location: m.LocationOf(r)}
	if s.goesOn() {
		access := m.accessFor(r, s.location)
		s.unanswered, s.failure = access.unanswered, access.failure
	}
	return s
}

// A locatedARN is a resource that was listed in a location.
type locatedARN struct {
	location state.Location
	arn      string
}

// tryRoute takes the siblings in a location along a route together,
// because what one has found on an earlier route is not another's to find.
func (m *matcher) tryRoute(route tagRoute, searches []*search) {
	behind, foundEarlier := map[state.Location]bool{}, make(map[locatedARN]bool, len(searches))
	for _, s := range searches {
		behind[s.location] = behind[s.location] || s.unanswered
		for _, found := range s.matches {
			at := locatedARN{s.location, found.ARN}
			foundEarlier[at] = foundEarlier[at] || s.manages()
		}
	}
	for _, s := range searches {
		if !s.goesOn() || !route.suits(m.State, s.Resource) {
			continue
		}
		if behind[s.location] {
			s.unanswered = true
			continue
		}
		lookup := Lookup{Location: s.location, Filters: route.filters(m.State, s.Resource), isByName: route.listsName}
		switch listing, answered := m.listing(lookup); {
		case !answered:
			s.unanswered = true
		case listing.Failure != nil:
			s.failure = listing.Failure
		default:
			s.route = route.Route
			s.matches = m.narrow(s, route.pick(m.State, s.Resource, listing))
			if route.listsOwner {
				m.owned[s.location] = listing
			}
			if route.listsName {
				s.named = listing
			}
			if route.Route == ByOwner {
				s.matches = drop(s.matches, func(found Match) bool {
					return s.manages() && foundEarlier[locatedARN{s.location, found.ARN}]
				})
			}
		}
	}
}
