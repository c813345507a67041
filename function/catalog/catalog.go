// Package catalog says what is known about each kind of provider-upjet-aws.
package catalog

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const (
	clusterSuffix    = ".aws.upbound.io"
	namespacedSuffix = ".aws.m.upbound.io"
	defaultTagLimit  = 50
)

// A Strategy is the way that a kind gets its external name.
type Strategy int

// The strategies.
const (
	AssignedByAWS    Strategy = iota // without its annotation, the provider creates it again
	FromMetadataName                 // the annotation defaults to metadata.name
	FromSpec                         // the id is computed from the spec
)

// A Kind of managed resource.
type Kind struct {
	// GroupKind is the provider's crossplane-kind tag: vpc.ec2.aws.upbound.io.
	GroupKind string
	// Name is the same in both API scopes: vpc.ec2.
	Name string
	// Known is false for a kind that is newer than the catalog.
	Known      bool
	Namespaced bool
	Global     bool
	Strategy   Strategy
	// HasTags means that spec.forProvider.tags is a map of the resource's tags.
	HasTags        bool
	CreateOnlyTags bool
	TagLimit       int
	// TagsAreNew means that some supported provider has the kind without tags, and would reject them.
	TagsAreNew bool
	// NewTagLimit is how many tags one update may add. It is TagLimit for most kinds.
	NewTagLimit int
	// TagKeyLimit is the longest key, in characters.
	TagKeyLimit int
	// TakesNoNewRecords means that a record would redeploy the resource, or that AWS may refuse its key.
	TakesNoNewRecords bool
	// Findable means that GetResources lists the kind by its tags.
	Findable bool
	// MayBeUnlisted means that no source confirms Findable.
	MayBeUnlisted bool
	// HarmlessToRepeat means that creating it again gives the same result, and no duplicate.
	HarmlessToRepeat bool
	// AnnotatedByName means that a Composition may give it a name, which the provider then replaces with an id.
	AnnotatedByName bool
	// Pair is set for the two kinds that stand for the two ends of one AWS resource.
	Pair *Pair
	// ImportedByRevision means that an import takes the newest revision's ARN.
	ImportedByRevision bool
	// HoldsData means that deleting the resource loses contents that no manifest has.
	HoldsData bool
	// SharesIDWithCommunity means that the community provider's kind of this name has the same external names.
	SharesIDWithCommunity bool
	// ImportedByName means that the provider replaces its name with an id, but can find it only by the name in its ARN.
	ImportedByName bool

	References []Reference
	// ParentFields tell two resources of one external name apart. Most kinds have none.
	ParentFields []Reference
	// SecretFields are the paths of its …SecretRef fields. ReturnsItsSecret means that AWS gives their values back.
	SecretFields     [][]string
	ReturnsItsSecret bool
	Defaults         []Default
	Harms            []Harm
	Tolerances       []Tolerance

	service                    string
	placeholder                string
	asciiTags                  bool
	rule                       *arnRule
	shape, idForm, parentInARN *regexp.Regexp
}

// A Pair of kinds shares one AWS resource, and so one external name and, within an account, one set of tags.
type Pair struct {
	// Requester and Accepter are the kinds' Names.
	Requester string `json:"requester"`
	Accepter  string `json:"accepter"`
	// Field is the one in the accepter's forProvider that holds the external name.
	// With Ref or Selector appended, it is the field that refers to the requester's MR.
	Field string `json:"field"`
}

// Lookup returns the kind, or nil if it is not one of the AWS provider's.
func Lookup(apiVersion, kind string) *Kind {
	group, _, _ := strings.Cut(apiVersion, "/")
	if kind == "" || !strings.HasSuffix(group, clusterSuffix) && !strings.HasSuffix(group, namespacedSuffix) {
		return nil
	}
	groupKind := strings.ToLower(kind + "." + group)
	if k := data().kinds[groupKind]; k != nil {
		return k
	}
	k := newKind(groupKind)
	k.Findable = true
	k.Global = slices.Contains(data().GlobalServices, k.service)
	return k
}

func newKind(groupKind string) *Kind {
	name, namespaced := strings.CutSuffix(groupKind, namespacedSuffix)
	name = strings.TrimSuffix(name, clusterSuffix)
	_, service, _ := strings.Cut(name, ".")
	return &Kind{
		GroupKind: groupKind, Name: name, Namespaced: namespaced, service: service,
		TagLimit: defaultTagLimit, NewTagLimit: defaultTagLimit, TagKeyLimit: MaxTagKey,
	}
}

// ClusterScoped returns the GroupKind of the kind's cluster-scoped twin.
func (k *Kind) ClusterScoped() string { return k.Name + clusterSuffix }

// InBothAPIScopes returns the GroupKinds of the cluster-scoped and the namespaced kind.
func (k *Kind) InBothAPIScopes() []string {
	return []string{k.ClusterScoped(), k.Name + namespacedSuffix}
}

// IsPlaceholder reports whether the provider invented this external name.
func (k *Kind) IsPlaceholder(name string) bool {
	if before, after, ok := strings.Cut(k.placeholder, "{region}"); ok {
		return strings.HasPrefix(name, before) && strings.HasSuffix(name, after)
	}
	return name != "" && name == k.placeholder
}

// CannotBeID reports whether the text lacks the form of the kind's ids. It is false where no form is known.
func (k *Kind) CannotBeID(text string) bool { return k.idForm != nil && !k.idForm.MatchString(text) }

// MayHaveXRs reports whether the API group is neither Kubernetes' nor a provider's.
func MayHaveXRs(group string) bool {
	for _, known := range data().APIGroups {
		if strings.HasSuffix(group, known.Suffix) {
			return known.MayHaveXRs
		}
	}
	return strings.Contains(group, ".")
}

// HomeRegion returns where a global kind is listed, in the partition of the given region.
func (k *Kind) HomeRegion(region string) string {
	partitions := data().Partitions
	p := partitions[slices.IndexFunc(partitions, func(p partition) bool { return strings.HasPrefix(region, p.RegionPrefix) })]
	if home, ok := p.Except[k.service]; ok {
		return home
	}
	return p.Home
}

// GlobalHome returns where most global kinds are listed, in the partition of the given region.
func GlobalHome(region string) string { return new(Kind).HomeRegion(region) }

// Named returns the cluster-scoped kind with a Name such as vpc.ec2. One that the catalog lacks is not Known.
func Named(name string) *Kind {
	kind, service, _ := strings.Cut(name, ".")
	return Lookup(service+clusterSuffix, cmp.Or(kind, "unknown"))
}

// KeepsSecretInCluster reports whether an MR has a secret that AWS would not give back.
// The function says whether a field of its forProvider is true.
func (k *Kind) KeepsSecretInCluster(isTrue func(field string) bool) bool {
	return slices.Contains(data().SecretShownOnce, k.Name) || slices.ContainsFunc(data().GeneratedSecretFields, isTrue)
}
