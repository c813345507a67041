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
	managed := managedSet(mrs, at.Region)
	var orphans []Orphan
	for _, found := range answer.Resources {
		tags := readOwnTags(maps.All(found.Tags))
		kindName, group, _ := strings.Cut(found.Tags[tagKind], ".")
		kind := catalog.Lookup(group, kindName)
		name := tags.externalName
		if kind != nil && !kind.ImportedByRevision {
			name = cmp.Or(kind.NameFromARN(found.ARN), name)
		}
		if managed[found.ARN] || kind != nil && (managed[kind.GroupKind+" "+name] || kind.IsCopy(found.ARN)) {
			continue
		}
		orphans = append(orphans, Orphan{
			ARN: found.ARN, Region: at.Region, ExternalName: name,
			Owner: tags.owner, Resource: tags.resource, Namespace: tags.namespace, Name: found.Tags[tagName],
		})
	}
	return orphans, nil
}

// managedSet holds ARNs, and kinds with external names.
func managedSet(mrs []Rehearsal, region string) map[string]bool {
	managed := map[string]bool{}
	for _, mr := range mrs {
		if mr.ExternalName != "" && cmp.Or(mr.Place.Region, region) == region {
			managed[mr.Kind+" "+mr.ExternalName] = true
		}
		arns := slices.Concat(mr.Leaked, []string{mr.OwnARN})
		if mr.Verdict == ComesBack || mr.ExternalName == "" {
			arns = append(arns, mr.ARNs...)
		}
		for _, arn := range arns {
			managed[arn] = true
		}
	}
	return managed
}
