// Package state is one XR and its resources, read once from a request or from the audit's input and never changed.
// It also says what a rebuild would see of them.
package state

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// A State is all that the later stages know of the cluster.
type State struct {
	Settings
	XR XR
	// Resources are the desired AWS resources, sorted by key.
	Resources []*Resource
	// Leaving are the observed ones that are no longer desired, and so about to be deleted.
	Leaving []*Resource
	// UnknownKeys are those in the XR's import, create and accept annotations that nothing desired has.
	UnknownKeys []string
	// Unsupported are the keys of the community provider's MRs.
	Unsupported []string
	// Children are the XRs that this one composes.
	Children []Child
	// Filters are the Input's tagFilters, with their values.
	Filters []tagging.Filter
	// Blocked is why no lookup can be made, if none can.
	Blocked *problem.Problem
	// KeptScope is the scope in the MRs' tags, if ours has changed from that unasked.
	KeptScope string
	// LacksDesiredState means that only the cluster was read, so nothing shows which external names the Composition sets.
	LacksDesiredState bool
	// Objects finds other objects of the cluster.
	Objects ObjectSource
	// CanAskForSecrets is false unless Crossplane is known to be 2.0 or newer. An older one fails the XR if it is asked for one.
	CanAskForSecrets bool
	// UnclaimedCommunityMRs are leaving, and no desired resource takes their place.
	UnclaimedCommunityMRs []*CommunityMR
	// CanAskForSchemas means that Crossplane can say whether a kind is installed.
	CanAskForSchemas bool
	// AccountsOfMRs has, for each ProviderConfig, the account in which the provider created an observed MR's resource.
	AccountsOfMRs map[object.Ref]string
}

// Settings are what the step and the command line decide.
type Settings struct {
	Input *v1beta1.Input
	// Credentials are the step's Secrets, by name.
	Credentials map[string]Secret
	// OwnRegion is the function's. It picks the partition of global resources.
	OwnRegion string
	// HasEndpoint means that the function's lookups go to another server than AWS's.
	HasEndpoint bool
	// SendsVersion means that the observed resourceVersion goes with an external name.
	SendsVersion bool
	Checks       Checks
}

// A Secret is its data, by key.
type Secret map[string][]byte

// readXR also fills in the tag filters, whose values may be the XR's.
func (s *State) readXR(xr object.Object, ancestors ancestry) {
	s.XR = readXR(xr, ancestors, s.Input)
	for _, f := range s.Input.TagFilters {
		value := f.Value
		if f.ValuePath != "" {
			value = xr.TextAt(v1beta1.SplitPath(f.ValuePath))
		}
		if value == "" || utf8.RuneCountInString(value) > catalog.MaxTagValue {
			s.Blocked = problem.EmptyValuePath(f.ValuePath)
		}
		s.Filters = append(s.Filters, tagging.Filter{Key: f.Key, Values: []string{value}})
	}
}

// complete works out what depends on all of the resources.
func (s *State) complete() {
	slices.SortFunc(s.Resources, byKey)
	slices.SortFunc(s.Leaving, byKey)
	if s.XR.OwnerUnknown == problem.ParentLost {
		s.keepOwnerInTags()
	}
	s.Blocked = cmp.Or(s.XR.OwnerUnknown, s.Blocked)
	s.applyFormerKeys()
	s.noteAccounts()
	s.linkPairs()
	s.markWhoseTagsMatter()
}

// noteAccounts goes only by what the provider created: an imported VPC may be shared from another
// account. And the arn of a kind with no tags may be another resource's, such as an event's target.
func (s *State) noteAccounts() {
	s.AccountsOfMRs = map[object.Ref]string{}
	for _, r := range slices.Concat(s.Leaving, s.Resources) {
		if account := AccountOf(r.Observed.ARN); r.Observed.CreationSucceeded && r.Kind.HasTags && account != "" {
			s.AccountsOfMRs[r.observedProviderConfig()] = account
		}
	}
}

// AccountOf returns the account in an ARN, or "".
func AccountOf(text string) string {
	parsed, _ := arn.Parse(text)
	return parsed.AccountID
}

// keepOwnerInTags gives the XR the owner that the step wrote to its MRs, if it did.
func (s *State) keepOwnerInTags() {
	xr := &s.XR
	for _, r := range slices.Concat(s.Resources, s.Leaving) {
		if owner := r.ObservedTags.Owner; owner != "" {
			xr.Owner, xr.OwnerUnknown, xr.KeepsOwnerTags = owner, nil, false
			// A top XR's owner is not the one that its parent would give it.
			xr.OwnerLasts = !xr.IsVolatile(owner) && stored.DepthOfOwner(owner) > 0
			return
		}
	}
}

// LostAnMROf reports whether the XR has composed an MR of the resource's kind that is no longer there.
func (s *State) LostAnMROf(r *Resource) bool {
	observed := map[string]bool{}
	for _, other := range slices.Concat(s.Resources, s.Leaving) {
		if other.Kind.Name == r.Kind.Name {
			observed[other.Observed.Name] = true
		}
	}
	for name, kinds := range s.XR.Composed {
		if slices.Contains(kinds, r.Desired.KindName) && !observed[name] {
			return true
		}
	}
	return false
}

// RealName returns the external name, or "" if it is a placeholder.
func (s *State) RealName(kind *catalog.Kind, externalName string) string {
	countsAsEmpty := s.Input.EquivalentEmptyExternalNames[kind.GroupKind]
	if kind.IsPlaceholder(externalName) || slices.Contains(countsAsEmpty, externalName) {
		return ""
	}
	return externalName
}

// KindTags are the values of crossplane-kind that a resource of this kind may have on AWS.
func (s *State) KindTags(kind *catalog.Kind) []string {
	if s.Input.MigrateFrom != nil && kind.Namespaced {
		return []string{kind.GroupKind, kind.ClusterScoped()}
	}
	return []string{kind.GroupKind}
}

// A Location is where a resource is looked up: its ProviderConfig's account, in one region.
type Location struct {
	ProviderConfig object.Ref
	// Region is empty if the resource has none yet.
	Region string
}

// LocationOf returns where AWS lists the resource.
func (s *State) LocationOf(r *Resource) Location {
	region := r.Region()
	if r.Kind.Global {
		if !aws.IsRegion(region) {
			region = s.OwnRegion
		}
		region = r.Kind.HomeRegion(region)
	}
	return Location{ProviderConfig: r.ProviderConfig(), Region: region}
}

// FindableByRegion counts the resources that AWS would list in each region.
func (s *State) FindableByRegion() map[string]int {
	counts := map[string]int{}
	for _, r := range s.Resources {
		if r.Kind.Findable {
			counts[s.LocationOf(r).Region]++
		}
	}
	return counts
}
