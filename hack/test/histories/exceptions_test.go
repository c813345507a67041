package histories

import (
	"cmp"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// With default settings no history may end in a duplicate, a theft or a deletion, whatever the condition said.
// These are the exceptions, in which neither AWS nor the cluster shows the function anything. The README's limits repeat them.
type exception string

const (
	noException exception = ""
	// notListed: AWS lists neither the resource's tags nor a record of it, or not yet, or not where the function can look.
	notListed exception = "not listed"
	// otherOwner: the XR was renamed with no annotation, and no fixed name of the same stage leads to its former owner.
	otherOwner exception = "another owner"
	// likeAList: a key was renamed with no annotation, in a way that looks like a list which shrinks and later grows.
	likeAList exception = "like a list"
	// otherScope: the scope is wrong, but the XR has something under that scope too.
	otherScope exception = "both scopes"
	// foundByProvider: the provider found the resource by its name or spec, so there was no import to hold.
	foundByProvider exception = "found by the provider"
	// asTold: somebody has said create or accept, or a tenant has written their own annotations and tags.
	asTold exception = "as told"
)

// exceptionFor says why the function could not have known of the resource when it let the MR be new.
func (w *world) exceptionFor(r *resource, m *mr) exception {
	a, t := m.app, m.purpose.template
	switch {
	case a.hasForged(), a.createsAny:
		return asTold
	case a.imports[place{t.level, m.key}] == r.id:
		return noException
	case t.adopts && r.listedTags["Name"] != "" && w.reaches(r):
		return noException
	}
	excuse := notListed
	for _, s := range w.sightingsOf(r, m) {
		if excuse = s.exception(m); excuse == noException {
			break
		}
	}
	return excuse
}

// A sighting is a listed resource that shows another: the resource itself, or the carrier of its record.
type sighting struct {
	*resource
	// key and mrName are those that the tags give the resource which is shown. A record has no mrName.
	key, mrName string
}

// reaches is false for an account that only a Secret shows. With a scope the function refuses what AWS would list there.
func (w *world) reaches(r *resource) bool {
	return r.account == ownAccount || !w.partnerIsHidden || w.hasAccounts
}

func (w *world) sightingsOf(r *resource, m *mr) (found []sighting) {
	prefix := strings.ToLower(r.kind.name) + "." + r.kind.service + "/"
	key, isTagged := strings.CutPrefix(r.listedTags["crossplane-resource"], prefix)
	if isTagged && (w.reaches(r) || m.app.settings().Scope != "") {
		found = append(found, sighting{r, key, r.listedTags["crossplane-name"]})
	}
	for _, carrier := range w.aws.resources {
		region := cmp.Or(carrier.region, globalHome)
		isSearched := region == r.region ||
			region != w.aws.deniedRegion && (region == homeRegion || region == globalHome || w.specNamesRegions)
		if carrier.dead || carrier.account != r.account || !w.reaches(carrier) || !isSearched {
			continue
		}
		for tag, value := range carrier.listedTags {
			if key, isRecord := strings.CutPrefix(tag, "crossplane-child:"+prefix); isRecord && value == r.id {
				if s := (sighting{carrier, key, ""}); !s.isOfANamesakeOf(r) {
					found = append(found, s)
				}
			}
		}
	}
	return found
}

func (s sighting) exception(m *mr) exception {
	a, x, tags := m.app, m.parent, s.listedTags
	hasKey := s.isUnderKey(m.key) || s.isUnderKey(m.purpose.template.formerKey) || s.mrName == m.name
	hasOwner := tags[ownerTag] != "" && (s.listedHome == a.home || tags[ownerTag] == a.formerly[x.level])
	scope := a.settings().Scope
	hasScope := tags[scopeTag] == "" || tags[scopeTag] == scope || tags[scopeTag] == a.settings().FormerScope
	switch {
	case !hasOwner && (s.mrName != m.name || s.listedHome.tenant != a.tenant) && (!hasKey || !x.takesByNameFrom(tags[ownerTag])):
		return otherOwner
	case !hasScope && (scope != "" || !hasKey) && a.hasAnythingUnder(scope):
		return otherScope
	case !hasKey && !x.hasLost(s.mrName, m.kind) && (x.hasCreatedFor(m) || m.purpose.template.naming == fixed && m.kind.id == fromName):
		return likeAList
	case !hasKey && !x.hasLost(s.mrName, m.kind) && m.hasDeletedPredecessor():
		return likeAList // The stray may as well be a later stage's.
	}
	return noException
}

// hasDeletedPredecessor reports whether AWS still lists a deleted resource under the new MR's own key.
func (m *mr) hasDeletedPredecessor() bool {
	id := stored.ResourceID(catalog.Named(strings.ToLower(m.kind.name)+"."+m.kind.service), m.key)
	return slices.ContainsFunc(m.app.aws.resources, func(r *resource) bool {
		return r.dead && r.purpose == m.purpose && r.listedTags["crossplane-resource"] == id
	})
}

func (s sighting) isUnderKey(key string) bool {
	_, spelled, _ := strings.Cut(stored.ResourceID(catalog.Named("vpc.ec2"), key), "/")
	return s.key == spelled
}

// takesByNameFrom reports whether a fixed name that is being composed just now matches a resource of that owner.
func (x *xr) takesByNameFrom(owner string) bool {
	for key, want := range x.desired() {
		name := object.Of(want.GetResource()).Ref().Name
		isMatch := func(r *resource) bool {
			return !r.dead && r.listedTags["crossplane-name"] == name && r.listedTags[ownerTag] == owner &&
				r.listedHome.tenant == x.app.tenant && x.app.reaches(r) && !r.purpose.template.idIsGiven()
		}
		if name != "" && x.observed(key) == nil && slices.ContainsFunc(x.app.aws.resources, isMatch) {
			return true
		}
	}
	return false
}

func (a *app) hasAnythingUnder(scope string) bool {
	return slices.ContainsFunc(a.aws.resources, func(r *resource) bool {
		return r.purpose.app == a &&
			(r.tags[scopeTag] == scope || r.listedTags[scopeTag] == scope || r.tags[scopeTag] == a.cluster.formerScope)
	})
}

// hasLost reports whether the XR's resourceRefs still have the MR. With no name, any of the kind will do.
func (x *xr) hasLost(name string, k *kind) bool {
	return slices.ContainsFunc(
		x.composed,
		func(m *mr) bool { return m.kind == k && (m.name == name || name == "" && x.observed(m.key) != m) },
	)
}

// hasCreatedFor reports whether the provider has created something for the XR that is listed, or is of the new MR's kind.
func (x *xr) hasCreatedFor(newMR *mr) bool {
	return slices.ContainsFunc(x.composed, func(m *mr) bool {
		return m.hasCreated && (m.kind.arn != "" || m.kind == newMR.kind) && x.observed(m.key) == m
	})
}

// exceptionForDeletion takes whether the renamed key is desired in the same reconcile.
func exceptionForDeletion(m *mr, hasSuccessor bool) exception {
	switch {
	case m.app.hasForged(), m.app.createsAny:
		return asTold
	case !hasSuccessor:
		return likeAList
	}
	return noException
}
