package function

import (
	"iter"
	"strings"
)

// The provider's tags.
const (
	tagName           = "crossplane-name"
	tagKind           = "crossplane-kind"
	tagProviderConfig = "crossplane-providerconfig"
)

// The function's tags. They are stored data: see docs/tags.md.
const (
	tagExternalName = "crossplane-external-name"
	tagNamespace    = "crossplane-namespace"
	tagScope        = "crossplane-scope"
	tagOwner        = "crossplane-owner"
	tagResource     = "crossplane-resource"
	tagReplaces     = "crossplane-replaces"
	recordPrefix    = "crossplane-child:"
)

// ownTagKeys is in the order in which the tags are kept when room is short.
var ownTagKeys = [...]string{tagExternalName, tagNamespace, tagScope, tagOwner, tagResource, tagReplaces}

// ownTags are the function's tags on one resource. An empty value is an absent tag.
type ownTags struct {
	externalName, namespace, scope, owner, resource, replaces string
	// records maps tag keys to encoded names.
	records map[string]string
}

// values is parallel to ownTagKeys.
func (t *ownTags) values() [len(ownTagKeys)]*string {
	return [...]*string{&t.externalName, &t.namespace, &t.scope, &t.owner, &t.resource, &t.replaces}
}

func readOwnTags(tags iter.Seq2[string, string]) ownTags {
	var t ownTags
	for key, value := range tags {
		if i := ownTagIndex(key); i >= 0 {
			*t.values()[i] = value
		} else if strings.HasPrefix(key, recordPrefix) {
			t.setRecord(key, value)
		}
	}
	return t
}

func (t *ownTags) setRecord(key, value string) {
	if t.records == nil {
		t.records = map[string]string{}
	}
	t.records[key] = value
}

func (t *ownTags) count() int {
	n := len(t.records)
	for _, value := range t.values() {
		if *value != "" {
			n++
		}
	}
	return n
}

func ownTagIndex(key string) int {
	for i := range ownTagKeys {
		if key == ownTagKeys[i] {
			return i
		}
	}
	return -1
}

func isOwnTag(key string) bool { return ownTagIndex(key) >= 0 || strings.HasPrefix(key, recordPrefix) }
