package function

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/tagging"
)

// A candidate is an AWS resource that a lookup matched.
type candidate struct {
	arn string
	ownTags
	// mrName is its crossplane-name.
	mrName string
	// arnName is its name under a verified ARN rule, if there is one.
	arnName string
}

// name is the best guess, for telling candidates apart. It is not fit to import.
func (c candidate) name() string { return cmp.Or(c.externalName, c.arnName) }

func (c candidate) tenant() string { return cmp.Or(c.namespace, namespaceOfOwner(c.owner)) }

// narrow keeps the listed resources that may be this one's.
func (s *search) narrow(j *job, listed []tagging.Resource, taken *takers) {
	var cs []candidate
	for _, r := range listed {
		if s.route == byOwner && !s.isMine(j, r.Tags) || s.kind.IsCopy(r.ARN) {
			continue
		}
		c := candidate{arn: r.ARN, ownTags: readOwnTags(maps.All(r.Tags)), mrName: r.Tags[tagName], arnName: s.kind.NameFromARN(r.ARN)}
		c.externalName = j.real(s.kind, c.externalName)
		switch {
		case s.pinned && !c.isNamed(s.desiredName):
			continue
		// The fences come first, since tenants control the ignore list.
		case s.inOtherNamespace(j, c), j.inOtherScope(c):
			s.fenced = append(s.fenced, c)
		case !s.pinned && s.isIgnored(j, c):
			s.ignored = append(s.ignored, c)
		default:
			cs = append(cs, c)
		}
	}
	cs = prefer(cs, func(c candidate) bool { return j.in.Scope != "" && c.scope == j.in.Scope })
	cs = prefer(cs, func(c candidate) bool { return !catalog.IsAlias(c.arn) })
	if s.route == byOwner && !s.pinned {
		cs = narrowUnscoped(j, cs)
	}
	if s.kind.ImportedByRevision {
		cs = newestRevisions(cs)
	}
	cs = prefer(cs, func(c candidate) bool { return !isReplaced(c, cs) })
	if s.route == byOwner {
		cs = slices.DeleteFunc(cs, func(c candidate) bool { return taken.includes(s.resource, c) })
	}
	s.candidates = cs
}

// isMine picks this resource out of all that have the XR as their owner.
func (s *search) isMine(j *job, tags map[string]string) bool {
	return tags[tagResource] == s.id && (tags[tagKind] == "" || slices.Contains(j.kindTags(s.resource), tags[tagKind]))
}

// isIgnored spares a replacement whose tag still has the name of the ignored resource.
func (s *search) isIgnored(j *job, c candidate) bool {
	return j.xr.ignores(c.arn, c.arnName) || j.xr.ignores(c.externalName) && !contradicts(s.kind, c.externalName, c.arn)
}

// isNamed also accepts the end of the ARN: an RDS Instance is annotated with that at first.
func (c candidate) isNamed(name string) bool {
	return c.name() == name || c.arnName == name || strings.HasSuffix(c.arn, ":"+name) || strings.HasSuffix(c.arn, "/"+name)
}

func (s *search) inOtherNamespace(j *job, c candidate) bool {
	ours, theirs := cmp.Or(s.namespace, j.xr.tenant), c.tenant()
	if c.namespace == "" {
		// The owner's namespace is an XR's or a claim's, so compare it with the like.
		ours = cmp.Or(j.xr.tenant, s.namespace)
	}
	return ours != "" && theirs != "" && ours != theirs
}

func (j *job) inOtherScope(c candidate) bool {
	return j.in.Scope != "" && c.scope != "" && c.scope != j.in.Scope
}

// narrowUnscoped lets a resource whose MR alone was deleted win over other
// unscoped matches, and applies onUnscoped: Ignore to the rest.
func narrowUnscoped(j *job, cs []candidate) []candidate {
	ours := func(c candidate) bool { return c.scope == "" && j.xr.refersTo(c.mrName) }
	if j.in.OnUnscoped != v1beta1.Ignore && !slices.ContainsFunc(cs, ours) {
		return cs
	}
	return slices.DeleteFunc(cs, func(c candidate) bool { return c.scope == "" && !ours(c) })
}

func isReplaced(c candidate, all []candidate) bool {
	return c.name() != "" && slices.ContainsFunc(all, func(other candidate) bool { return other.arn != c.arn && other.replaces == c.name() })
}

// newestRevisions keeps one candidate for each family of ARNs that end in ":<revision>".
func newestRevisions(cs []candidate) []candidate {
	split := func(c candidate) (family string, revision int) {
		i := strings.LastIndex(c.arn, ":")
		revision, _ = strconv.Atoi(c.arn[i+1:])
		return c.arn[:max(i, 0)], revision
	}
	newest := map[string]int{}
	for _, c := range cs {
		family, revision := split(c)
		newest[family] = max(newest[family], revision)
	}
	return slices.DeleteFunc(cs, func(c candidate) bool {
		family, revision := split(c)
		return revision < newest[family]
	})
}

// prefer keeps the candidates that pass, or all if none does.
func prefer(cs []candidate, pass func(candidate) bool) []candidate {
	if passed := matching(cs, pass); len(passed) > 0 {
		return passed
	}
	return cs
}

func matching[T any](items []T, pass func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !pass(item) })
}

func arnsOf(cs []candidate) []string {
	arns := make([]string, len(cs))
	for i, c := range cs {
		arns[i] = c.arn
	}
	return arns
}
