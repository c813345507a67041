package function

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/tagging"
)

// An Orphan is a resource on AWS that carries our scope and has no MR. Its JSON is the audit's output.
type Orphan struct {
	ARN          string `json:"arn"`
	Region       string `json:"region"`
	ExternalName string `json:"externalName"`
	// Owner, Resource, Namespace and Name say whose it was.
	Owner     string `json:"owner"`
	Resource  string `json:"resource"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// Orphans lists what has the scope in a place and belongs to none of the rehearsed MRs.
func (r *Rehearser) Orphans(ctx context.Context, at Place, mrs []Rehearsal) ([]Orphan, error) {
	query := tagging.Query{Identity: at.Identity, Region: at.Region, Filters: []tagging.Filter{{Key: tagScope, Values: []string{r.in.Scope}}}}
	answer := r.function.options.Finder.Find(ctx, []tagging.Query{query})[0]
	if answer.Err != nil {
		return nil, fmt.Errorf("cannot list orphans: %w", answer.Err)
	}
	managed := newManagedSet(mrs, at.Region)
	var orphans []Orphan
	for _, found := range answer.Resources {
		tags := readOwnTags(maps.All(found.Tags))
		kindName, group, _ := strings.Cut(found.Tags[tagKind], ".")
		kind := catalog.Lookup(group, kindName)
		name := tags.externalName
		if kind != nil && !kind.ImportedByRevision {
			name = cmp.Or(kind.NameFromARN(found.ARN), name)
		}
		if managed.arns[found.ARN] || kind != nil && (managed.hasName(kind, name, found.ARN) || kind.IsCopy(found.ARN)) {
			continue
		}
		orphans = append(orphans, Orphan{
			ARN: found.ARN, Region: at.Region, ExternalName: name,
			Owner: tags.owner, Resource: tags.resource, Namespace: tags.namespace, Name: found.Tags[tagName],
		})
	}
	return orphans, nil
}

// A managedSet is what has an MR.
type managedSet struct {
	arns map[string]bool
	// names maps a kind and an external name to the MRs' own ARNs, which may be empty.
	names map[[2]string][]string
}

func newManagedSet(mrs []Rehearsal, region string) managedSet {
	m := managedSet{arns: map[string]bool{}, names: map[[2]string][]string{}}
	for _, mr := range mrs {
		if key := [2]string{mr.Kind, mr.ExternalName}; mr.ExternalName != "" && cmp.Or(mr.Place.Region, region) == region {
			m.names[key] = append(m.names[key], mr.OwnARN)
		}
		arns := slices.Concat(mr.Leaked, []string{mr.OwnARN})
		if mr.Verdict == ComesBack || mr.ExternalName == "" {
			arns = append(arns, mr.ARNs...)
		}
		for _, arn := range arns {
			m.arns[arn] = true
		}
	}
	return m
}

func (m managedSet) hasName(kind *catalog.Kind, name, arn string) bool {
	return slices.ContainsFunc(m.names[[2]string{kind.GroupKind, name}], func(own string) bool { return !inOtherAccount(own, arn) })
}
