package match

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// A Route is a way to find a resource.
type Route string

// The routes, as messages and the audit name them.
const (
	ByName   Route = "name"
	ByOwner  Route = "owner"
	ByRecord Route = "record"
	// These follow an annotation.
	ByFormerKey Route = "former-key"
	ByImport    Route = "import"
	ByAdoption  Route = "adopt"
	// ByCommunityMR takes the name from the community provider's MR that had the key.
	ByCommunityMR Route = "community MR"
)

// A tagRoute finds a resource by its own tags.
type tagRoute struct {
	Route
	// suits reports whether the resource takes this route.
	suits func(*state.State, *state.Resource) bool
	// listsOwner means that the answer is all that the XR owns.
	listsOwner bool
	// listsName means that it is all that has the resource's name, in any namespace.
	listsName bool
	// filters are what AWS is asked for.
	filters func(*state.State, *state.Resource) []tagging.Filter
	// pick returns what in the answer may be this resource.
	pick func(*state.State, *state.Resource, *Listing) []tagging.Resource
}

// tagRoutes are tried in order, until one has a match.
var tagRoutes = []tagRoute{scopedNameRoute, scopedOwnerRoute, nameRoute, idRoute, ownerRoute}

// With a scope, the XR's owner is asked for first: one call finds 100 resources against 20
// by name, and other namespaces' namesakes stay out of it. Only a match beyond doubt ends the search here.
var (
	scopedNameRoute = tagRoute{
		Route:      ByName,
		suits:      func(s *state.State, r *state.Resource) bool { return hasScopedOwner(s) && r.Name != "" },
		listsOwner: true,
		filters:    ownerFilters,
		pick: func(s *state.State, r *state.Resource, l *Listing) []tagging.Resource {
			return keep(pickScoped(s, r, l), func(listed tagging.Resource) bool { return listed.Tags[stored.TagName] == r.Name })
		},
	}
	// scopedOwnerRoute is for a name that the Composition makes from the XR's UID.
	scopedOwnerRoute = tagRoute{
		Route: ByOwner,
		suits: func(s *state.State, r *state.Resource) bool {
			return hasScopedOwner(s) && r.Name != "" && r.Generated && !r.Exists()
		},
		listsOwner: true,
		filters:    ownerFilters,
		pick:       pickScoped,
	}
)

func hasScopedOwner(s *state.State) bool { return s.Input.Scope != "" && s.XR.Owner != "" }

func pickScoped(s *state.State, r *state.Resource, l *Listing) []tagging.Resource {
	return keep(pickByKey(s, r, l), func(listed tagging.Resource) bool {
		return listed.Tags[stored.TagScope] == s.Input.Scope && listed.Tags[stored.TagNamespace] == r.Namespace
	})
}

var nameRoute = tagRoute{
	Route:     ByName,
	listsName: true,
	suits:     func(_ *state.State, r *state.Resource) bool { return r.Name != "" },
	// A match under the other API scope is not imported, but shows that the resource may have moved.
	filters: func(_ *state.State, r *state.Resource) []tagging.Filter {
		return []tagging.Filter{
			{Key: stored.TagName, Values: []string{r.Name}},
			{Key: stored.TagKind, Values: r.Kind.InBothAPIScopes()},
		}
	},
	pick: func(s *state.State, r *state.Resource, l *Listing) []tagging.Resource {
		return keep(
			l.Resources,
			func(listed tagging.Resource) bool { return hasKindTagOf(s, r.Kind, listed.Tags[stored.TagKind]) },
		)
	},
}

// idRoute finds a resource whose name is its id by the function's tag, since the provider may write none of its own.
var idRoute = tagRoute{
	Route: ByName,
	suits: func(_ *state.State, r *state.Resource) bool {
		return r.Name != "" && r.Kind.Strategy == catalog.FromMetadataName && !r.Pinned
	},
	filters: func(_ *state.State, r *state.Resource) []tagging.Filter {
		return []tagging.Filter{{Key: stored.TagExternalName, Values: []string{r.Name}}}
	},
	// A table and a bucket may have the same id.
	pick: func(_ *state.State, r *state.Resource, l *Listing) []tagging.Resource {
		return keep(l.Resources, func(listed tagging.Resource) bool {
			if kind := kindNameOf(listed); kind != "" {
				return kind == r.Kind.Name
			}
			return r.Kind.HasOwnShape(listed.ARN)
		})
	},
}

// kindNameOf returns the kind that the tags give, as in vpc.ec2, or "".
func kindNameOf(listed tagging.Resource) string {
	fromOurs, _ := stored.SplitResourceID(listed.Tags[stored.TagResource])
	fromProviders, _, _ := strings.Cut(listed.Tags[stored.TagKind], ".aws.")
	return cmp.Or(fromProviders, fromOurs)
}

// ownerRoute needs one lookup for all the siblings in a location.
var ownerRoute = tagRoute{
	Route: ByOwner,
	suits: func(s *state.State, r *state.Resource) bool {
		return s.XR.Owner != "" && (r.Pinned || !r.NamesItself())
	},
	listsOwner: true,
	filters:    ownerFilters,
	pick:       pickByKey,
}

func ownerFilters(s *state.State, _ *state.Resource) []tagging.Filter {
	owners := s.XR.Owners()
	if s.XR.ClusterScopedOwner != "" {
		owners = append(owners, s.XR.ClusterScopedOwner) // Its matches are refused, not passed over.
	}
	return []tagging.Filter{{Key: stored.TagOwner, Values: owners}}
}

func pickByKey(s *state.State, r *state.Resource, l *Listing) []tagging.Resource {
	listed := l.under(r.ID)
	if r.FormerID != "" {
		listed = slices.Concat(listed, l.under(r.FormerID))
	}
	return keep(listed, func(listed tagging.Resource) bool { return hasKindTagOf(s, r.Kind, listed.Tags[stored.TagKind]) })
}

// hasKindTagOf takes the value of crossplane-kind, which a provider that runs with --skip-default-tags leaves empty.
func hasKindTagOf(s *state.State, kind *catalog.Kind, tag string) bool {
	return tag == "" || slices.Contains(s.KindTags(kind), tag)
}

// Takes reports whether a resource would try the route, if no earlier one found it.
func Takes(route Route, s *state.State, r *state.Resource) bool {
	if route == ByRecord {
		return ReadsRecords(r)
	}
	return IsLookedUp(r) && slices.ContainsFunc(tagRoutes, func(t tagRoute) bool { return t.Route == route && t.suits(s, r) })
}

// IsLookedUp reports whether AWS is asked for the resource by its own tags. One whose
// external name the Composition gives is asked for too, lest the provider wipe tags that matter.
func IsLookedUp(r *state.Resource) bool {
	switch {
	case !r.Kind.Findable, r.Skipped(), r.ObservedExternalName != "":
		return false
	case r.DesiredExternalName == "":
		return true
	}
	return !r.Exists() && r.TagsMatter || hasTagsToVerify(r)
}

// hasTagsToVerify reports whether the desired tags hold something that only AWS can confirm.
func hasTagsToVerify(r *state.Resource) bool {
	tags := &r.DesiredTags
	return tags.Replaces != "" || len(tags.Records) > 0 || r.Kind.CreateOnlyTags && tags.Count() > 0
}

// ReadsRecords reports whether the resource's external name is sought on its siblings.
func ReadsRecords(r *state.Resource) bool {
	return r.KnownExternalName() == "" && r.NeedsRecord() && !r.NamesItself()
}
