// Package stored is the format of the tags that the function leaves on AWS resources.
// It is released: a change loses every resource that was tagged the old way. See docs/tags.md.
package stored

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// The keys of the provider's tags.
const (
	TagName           = "crossplane-name"
	TagKind           = "crossplane-kind"
	TagProviderConfig = "crossplane-providerconfig"
)

// The keys of the function's tags.
const (
	TagExternalName = "crossplane-external-name"
	TagNamespace    = "crossplane-namespace"
	TagScope        = "crossplane-scope"
	TagOwner        = "crossplane-owner"
	TagResource     = "crossplane-resource"
	TagReplaces     = "crossplane-replaces"
	RecordPrefix    = "crossplane-child:"
)

// ProviderKeys are the tags that the provider adds to every resource.
var ProviderKeys = []string{TagName, TagKind, TagProviderConfig}

// identityKeys is in the order in which the tags are kept when room is short.
var identityKeys = [...]string{TagExternalName, TagNamespace, TagScope, TagOwner, TagResource, TagReplaces}

// MaxIdentityTags is how many tags the function may write to a resource besides records.
const MaxIdentityTags = len(identityKeys)

// Tags are the function's tags on one resource. An empty value is an absent tag.
type Tags struct {
	ExternalName, Namespace, Scope, Owner, Resource, Replaces string
	// Records maps tag keys to siblings' encoded external names.
	Records map[string]string
}

// Read picks the function's tags out of all of a resource's.
func Read(all iter.Seq2[string, string]) Tags {
	var t Tags
	for key, value := range all {
		if i := slices.Index(identityKeys[:], key); i >= 0 {
			*t.identityFields()[i] = value
		} else if strings.HasPrefix(key, RecordPrefix) {
			t.SetRecord(key, value)
		}
	}
	return t
}

// IsOwn reports whether a tag with this key is the function's.
func IsOwn(key string) bool {
	return slices.Contains(identityKeys[:], key) || strings.HasPrefix(key, RecordPrefix)
}

// Identity yields the key and the field of each tag that is not a record, the most needed first.
func (t *Tags) Identity() iter.Seq2[string, *string] {
	return func(yield func(string, *string) bool) {
		for i, field := range t.identityFields() {
			if !yield(identityKeys[i], field) {
				return
			}
		}
	}
}

// identityFields is parallel to identityKeys.
func (t *Tags) identityFields() [len(identityKeys)]*string {
	return [...]*string{&t.ExternalName, &t.Namespace, &t.Scope, &t.Owner, &t.Resource, &t.Replaces}
}

// All yields the tags that are present, records too.
func (t *Tags) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for key, value := range t.Identity() {
			if *value != "" && !yield(key, *value) {
				return
			}
		}
		for key, value := range t.Records {
			if !yield(key, value) {
				return
			}
		}
	}
}

// Keys are those of the tags that are present, the most needed first.
func (t *Tags) Keys() []string {
	var keys []string
	for key, value := range t.Identity() {
		if *value != "" {
			keys = append(keys, key)
		}
	}
	return append(keys, slices.Sorted(maps.Keys(t.Records))...)
}

// Count is the number of tags that are present.
func (t *Tags) Count() int {
	n := 0
	for range t.All() {
		n++
	}
	return n
}

// SetRecord adds or replaces a record.
func (t *Tags) SetRecord(key, value string) {
	if t.Records == nil {
		t.Records = map[string]string{}
	}
	t.Records[key] = value
}

// Equal reports whether the two have the same tags.
func (t *Tags) Equal(other *Tags) bool {
	theirs := other.identityFields()
	for i, ours := range t.identityFields() {
		if *ours != *theirs[i] {
			return false
		}
	}
	return maps.Equal(t.Records, other.Records)
}
