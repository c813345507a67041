package rebuild

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/stored"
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
	Scope     string `json:"-"`
}

// An OrphanRecord is a record on AWS that no MR has taken. Its JSON is the audit's output.
type OrphanRecord struct {
	Owner        string `json:"owner"`
	Resource     string `json:"resource"`
	ExternalName string `json:"externalName"`
	// Carrier is the ARN of a resource whose tags hold it.
	Carrier string `json:"carrier"`
}

// Holdings are what has our scope in one place.
type Holdings struct {
	region string
	listed []tagging.Resource
}

// Holdings lists what has the scope, or with "" what has any.
func (r *Auditor) Holdings(ctx context.Context, at Place, scope string) (Holdings, error) {
	query := tagging.Query{
		Identity: at.Identity,
		Region:   at.Region,
		Filters:  []tagging.Filter{{Key: stored.TagScope}},
		AnyValue: scope == "",
	}
	if scope != "" {
		query.Filters[0].Values = []string{scope}
	}
	answer := r.Resolver.Finder.Find(ctx, []tagging.Query{query})[0]
	return Holdings{at.Region, answer.Resources}, answer.Err
}

// Orphans returns the resources that belong to none of the MRs.
func (h Holdings) Orphans(mrs []Row) []Orphan {
	managed := newManagedSet(mrs, h.region)
	var orphans []Orphan
	for _, found := range h.listed {
		tags, kind := stored.Read(maps.All(found.Tags)), kindOf(found)
		name := tags.ExternalName
		if kind != nil && !kind.ImportedByRevision && (name == "" || !kind.AnnotatedByName) {
			name = cmp.Or(kind.NameFromARN(found.ARN), name)
		}
		if isCopy(found) || managed.has(kind, name, found.ARN) {
			continue
		}
		orphans = append(orphans, Orphan{
			ARN: found.ARN, Region: h.region, ExternalName: name, Scope: tags.Scope,
			Owner: tags.Owner, Resource: tags.Resource, Namespace: tags.Namespace, Name: found.Tags[stored.TagName],
		})
	}
	return orphans
}

// OrphanRecords returns the records whose external names none of the MRs has.
func (h Holdings) OrphanRecords(mrs []Row) []OrphanRecord {
	// A record shows no parent, so a name that is unique only within one is taken only by an MR of the record's own XR.
	type name struct {
		kindAndName
		owner string
	}
	nameOf := func(kind, externalName, owner string) name {
		if !catalog.Named(kind).HasParent() {
			owner = ""
		}
		return name{kindAndName{kind, externalName}, owner}
	}
	taken := map[name]bool{}
	for _, mr := range mrs {
		taken[nameOf(KindName(mr.Kind), mr.ExternalName, mr.Owner)] = true
	}
	var records []OrphanRecord
	for _, carrier := range h.listed {
		tags := stored.Read(maps.All(carrier.Tags))
		for _, key := range slices.Sorted(maps.Keys(tags.Records)) {
			id, recorded := strings.TrimPrefix(key, stored.RecordPrefix), stored.DecodeRecord(tags.Records[key])
			if kind, _ := stored.SplitResourceID(id); !taken[nameOf(kind, recorded, tags.Owner)] && !isCopy(carrier) {
				records = append(
					records,
					OrphanRecord{Owner: tags.Owner, Resource: id, ExternalName: recorded, Carrier: carrier.ARN},
				)
			}
		}
	}
	return records
}

// KindName gives vpc.ec2 for a row's kind of either API scope.
func KindName(groupKind string) string {
	name, _, _ := strings.Cut(groupKind, ".aws.")
	return name
}

// kindOf returns nil for a resource that doesn't say which it is.
func kindOf(listed tagging.Resource) *catalog.Kind {
	kindName, group, _ := strings.Cut(listed.Tags[stored.TagKind], ".")
	return catalog.Lookup(group, kindName)
}

func isCopy(listed tagging.Resource) bool {
	kind := kindOf(listed)
	return kind != nil && kind.IsCopy(listed.ARN)
}

type kindAndName struct{ kind, externalName string }

// A managedSet is what has an MR.
type managedSet struct {
	arns map[string]bool
	// names maps a kind and an external name to the MRs' own ARNs, which may be empty.
	names map[kindAndName][]string
}

func newManagedSet(mrs []Row, region string) managedSet {
	m := managedSet{arns: map[string]bool{}, names: map[kindAndName][]string{}}
	for _, mr := range mrs {
		if key := (kindAndName{mr.Kind, mr.ExternalName}); mr.ExternalName != "" && cmp.Or(mr.Place.Region, region) == region {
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

// has takes a nil kind for a resource that doesn't say which it is.
func (m managedSet) has(kind *catalog.Kind, externalName, arn string) bool {
	if m.arns[arn] || kind == nil {
		return m.arns[arn]
	}
	ownARNs := m.names[kindAndName{kind.GroupKind, externalName}]
	return slices.ContainsFunc(ownARNs, func(own string) bool {
		ownParent, isShown := kind.ParentInARN(own)
		parent, _ := kind.ParentInARN(arn)
		return !inOtherAccount(own, arn) && (!isShown || ownParent == parent)
	})
}
