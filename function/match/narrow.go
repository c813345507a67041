package match

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// narrow returns the listed resources that may be this one. It notes in the search what it drops, and why.
func (m *matcher) narrow(s *search, listed []tagging.Resource) []Match {
	var matches []Match
	for _, resource := range listed {
		switch found := newMatch(m.State, s.Kind, resource); {
		case s.Kind.IsCopy(found.ARN), m.isInOtherParent(s, found):
		case s.Pinned && !found.hasExternalName(s.DesiredExternalName):
			if !m.isForeign(s, found) && !m.isIgnored(s, found) {
				s.unpinned = append(s.unpinned, found)
			}
		// Namespace and scope come first, since tenants control the ignore list.
		case m.isForeign(s, found):
			s.foreign = append(s.foreign, found)
		case !s.Pinned && m.isIgnored(s, found):
			s.ignored = append(s.ignored, found)
		default:
			matches = append(matches, found)
		}
	}
	if len(matches) == 0 {
		s.unpinned = m.dropGone(s, s.unpinned)
	}
	return m.dropLesser(s, m.dropGone(s, matches))
}

// dropLesser drops the matches that a better one, or a sibling, rules out.
func (m *matcher) dropLesser(s *search, matches []Match) []Match {
	matches = prefer(matches, func(found Match) bool { return found.ARN == s.Observed.ARN })
	matches = prefer(matches, m.hasOurScope)
	matches = prefer(matches, m.hasFormerScope)
	matches = dropNamelessChildren(s.Kind, matches)
	matches = prefer(matches, func(found Match) bool { return !catalog.IsAlias(found.ARN) })
	matches = dropRetired(s.Kind, matches)
	if !s.Pinned {
		left := m.dropUnscoped(s.route, matches)
		if len(left) == 0 && s.nameIsID() {
			s.foreign = append(s.foreign, matches...) // The provider would take what onUnscoped: Ignore has called another's.
		}
		matches = left
	}
	if s.Kind.ImportedByRevision {
		matches = newestRevisions(matches)
	}
	if replaced := keep(matches, func(found Match) bool { return isReplaced(found, matches) }); len(replaced) < len(matches) {
		s.replaced = append(s.replaced, replaced...)
		matches = drop(matches, func(found Match) bool { return isReplaced(found, matches) })
	}
	if s.route == ByOwner {
		matches = drop(matches, func(found Match) bool {
			return m.isAnotherKeys(s.Resource, found.likelyExternalName())
		})
		// A former owner may be another XR's by now.
		matches = prefer(matches, func(found Match) bool { return found.Tags.Owner == m.XR.Owner })
	}
	return matches
}

func (m *matcher) isForeign(s *search, found Match) bool {
	return m.inOtherNamespace(s, found) || m.inOtherScope(found) || m.isClusterScopedXRs(found)
}

// IsAnothers reports whether the tags that the provider has observed on the resource would keep a lookup from importing it.
func IsAnothers(s *state.State, r *state.Resource) bool {
	m, found := &matcher{State: s}, Match{Tags: stored.Read(r.Observed.SyncedTags.Texts())}
	_, isScoped := m.scopedWhileWeAreNot([]Match{found})
	return isScoped || m.isForeign(&search{Resource: r}, found)
}

// isClusterScopedXRs reports whether a tenant's XR has met what an XR outside all namespaces owned.
// A tenant chooses the names of their MRs, so a name gives them no right to it.
func (m *matcher) isClusterScopedXRs(found Match) bool {
	owner := found.Tags.Owner
	return m.XR.Tenant != "" && owner != "" && stored.NamespaceOfOwner(owner) == "" && !m.XR.Overrides.IsFormerly(owner)
}

func (m *matcher) inOtherNamespace(s *search, found Match) bool {
	if m.XR.Overrides.IsFormerly(found.Tags.Owner) {
		return false
	}
	ours, theirs := cmp.Or(s.Namespace, m.XR.Tenant), found.Tags.Namespace
	if theirs == "" {
		// The owner's namespace is an XR's or a claim's, so compare it with the like.
		ours, theirs = cmp.Or(m.XR.Tenant, s.Namespace), stored.NamespaceOfOwner(found.Tags.Owner)
	}
	return ours != "" && theirs != "" && ours != theirs
}

func (m *matcher) hasOurScope(found Match) bool {
	return m.Input.Scope != "" && found.Tags.Scope == m.Input.Scope
}

func (m *matcher) inOtherScope(found Match) bool {
	return m.Input.Scope != "" && found.Tags.Scope != "" && !m.hasOurScope(found) && !m.hasFormerScope(found)
}

func (m *matcher) hasFormerScope(found Match) bool {
	return m.Input.FormerScope != "" && found.Tags.Scope == m.Input.FormerScope
}

// isIgnored spares a replacement whose tag still has the external name of the ignored resource.
func (m *matcher) isIgnored(s *search, found Match) bool {
	inTag := found.Tags.ExternalName
	return m.XR.Ignores(found.ARN, found.NameInARN) || m.XR.Ignores(inTag) && !s.Kind.Contradicts(inTag, found.ARN)
}

// needsScope reports whether only a scope could show that the match is ours, and it has none. Two clusters give their XRs
// the same owners. A name is trusted only as far as it always was: where we have no scope, or the match has no owner.
func (m *matcher) needsScope(route Route, found Match) bool {
	return found.Tags.Scope == "" && (route == ByOwner || m.Input.Scope != "" && found.Tags.Owner != "")
}

// dropUnscoped lets a resource whose MR alone was deleted win over other
// unscoped matches, and applies onUnscoped: Ignore to the rest.
func (m *matcher) dropUnscoped(route Route, matches []Match) []Match {
	lostItsMR := func(found Match) bool { return m.needsScope(route, found) && m.XR.HasComposed(found.MRName) }
	if m.Input.OnUnscoped != v1beta1.Ignore && !slices.ContainsFunc(matches, lostItsMR) {
		return matches
	}
	return drop(matches, func(found Match) bool { return m.needsScope(route, found) && !lostItsMR(found) })
}

// dropNamelessChildren drops what copied the resource's tags before it had its external name:
// beside the named database arn:aws:rds:...:db:orders, its nameless secret arn:aws:secretsmanager:...
func dropNamelessChildren(kind *catalog.Kind, matches []Match) []Match {
	isNamedOriginal := func(found Match) bool { return found.Tags.ExternalName != "" && kind.HasOwnShape(found.ARN) }
	if len(matches) < 2 || !slices.ContainsFunc(matches, isNamedOriginal) {
		return matches
	}
	return drop(matches, func(found Match) bool { return found.Tags.ExternalName == "" && !kind.HasOwnShape(found.ARN) })
}

// dropRetired drops what a blue/green switchover has renamed. Beside the cluster orders, the retired orders-old1 has the same tags.
// Where AWS assigns the ids, the one that agrees with the tag may be the deleted one, and the other its replacement. So it must be known to live.
func dropRetired(kind *catalog.Kind, matches []Match) []Match {
	isInUse := func(found Match) bool {
		isAlive := kind.Strategy != catalog.AssignedByAWS || found.Liveness.State == liveness.Alive
		return isAlive && found.NameInARN != "" && found.isVerified()
	}
	return drop(matches, func(found Match) bool {
		return kind.Contradicts(found.Tags.ExternalName, found.ARN) && slices.ContainsFunc(matches, func(other Match) bool {
			return isInUse(other) && other.Tags.ExternalName == found.Tags.ExternalName
		})
	})
}

func isReplaced(found Match, all []Match) bool {
	name := found.likelyExternalName()
	return name != "" && slices.ContainsFunc(all, func(other Match) bool {
		return other.ARN != found.ARN && other.Tags.Replaces == name
	})
}

// newestRevisions keeps one match for each family of ARNs that end in ":<revision>".
func newestRevisions(matches []Match) []Match {
	split := func(found Match) (family string, revision int) {
		i := strings.LastIndex(found.ARN, ":")
		revision, _ = strconv.Atoi(found.ARN[i+1:])
		return found.ARN[:max(i, 0)], revision
	}
	newest := map[string]int{}
	for _, found := range matches {
		family, revision := split(found)
		newest[family] = max(newest[family], revision)
	}
	return drop(matches, func(found Match) bool {
		family, revision := split(found)
		return revision < newest[family]
	})
}
