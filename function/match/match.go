package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// A Match is an AWS resource that a route found.
type Match struct {
	ARN  string
	Tags stored.Tags
	// MRName and MRKind are its crossplane-name and crossplane-kind.
	MRName, MRKind string
	// NameInARN is its external name under a verified ARN rule, if there is one.
	NameInARN string
	// Liveness is zero if its service was not asked.
	Liveness liveness.Answer
	// isUnlisted means that only an annotation names it, and its ARN is made up.
	isUnlisted bool
}

func newMatch(s *state.State, kind *catalog.Kind, listed tagging.Resource) Match {
	m := tagsOnly(listed)
	m.NameInARN, m.Tags.ExternalName = kind.NameFromARN(listed.ARN), s.RealName(kind, m.Tags.ExternalName)
	return m
}

// tagsOnly says whose a resource is, at a fraction of newMatch's cost, but not what its external name is.
func tagsOnly(listed tagging.Resource) Match {
	return Match{
		ARN:    listed.ARN,
		Tags:   stored.Read(maps.All(listed.Tags)),
		MRName: listed.Tags[stored.TagName],
		MRKind: listed.Tags[stored.TagKind],
	}
}

// likelyExternalName tells matches apart. It is fit to import only once conclude has no doubt.
func (m Match) likelyExternalName() string { return cmp.Or(m.Tags.ExternalName, m.NameInARN) }

// hasExternalName also accepts the end of the ARN: an RDS Instance is annotated with that at first.
func (m Match) hasExternalName(name string) bool {
	return m.likelyExternalName() == name || m.NameInARN == name || m.endsIn(name)
}

// isVerified reports whether its ARN shows the external name that its tag has.
func (m Match) isVerified() bool {
	name := m.Tags.ExternalName
	return name != "" && (strings.EqualFold(m.NameInARN, name) || m.ARN == name || m.NameInARN == "" && m.endsIn(name))
}

func (m Match) endsIn(name string) bool {
	return strings.HasSuffix(m.ARN, ":"+name) || strings.HasSuffix(m.ARN, "/"+name)
}

func arnsOf(matches []Match) []string {
	arns := make([]string, len(matches))
	for i, m := range matches {
		arns[i] = m.ARN
	}
	return arns
}

func keep[T any](items []T, passes func(T) bool) []T {
	return drop(items, func(item T) bool { return !passes(item) })
}

func drop[T any](items []T, fails func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), fails)
}

// prefer keeps the matches that pass, or all if none does.
func prefer(matches []Match, passes func(Match) bool) []Match {
	if passed := keep(matches, passes); len(passed) > 0 {
		return passed
	}
	return matches
}

func first(matches []Match, passes func(Match) bool) (Match, bool) {
	if i := slices.IndexFunc(matches, passes); i >= 0 {
		return matches[i], true
	}
	return Match{}, false
}
