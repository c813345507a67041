package stored

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

// The shape of the names that Crossplane generates.
const (
	maxNameLength  = 63
	nameHashDigits = 12
)

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

// GivenName returns the metadata.name for an MR whose name is its id, and which no tag can find. The same arguments
// must give the same name in every version, since that is how a rebuild finds the resource.
//
// The prefix is the Composition's generateName, or else the name in the owner tag. The scope prod, the owner
// xshop.example.org:team-a/shop and the resource role.iam/role give shop-HASH.
func GivenName(generateName, scope, owner, resourceID string) string {
	prefix := strings.Trim(notInNames.ReplaceAllString(strings.ToLower(cmp.Or(generateName, nameOfOwner(owner))), "-"), "-")
	prefix = strings.TrimRight(prefix[:min(len(prefix), maxNameLength-nameHashDigits-1)], "-")
	sum := sha256.Sum256([]byte(scope + "\n" + owner + "\n" + resourceID))
	return fmt.Sprintf("%s-%x", cmp.Or(prefix, "xr"), sum[:nameHashDigits/2])
}

// PrefixOfGivenName returns the generateName that leads to a name like this one.
func PrefixOfGivenName(name string) string { return name[:max(len(name)-nameHashDigits, 0)] }

// nameOfOwner returns the name of the top XR or its claim, as the owner tag spells it.
func nameOfOwner(tag string) string {
	_, rest, _ := strings.Cut(tag, ":")
	top, _, _ := strings.Cut(rest, ":")
	return top[strings.LastIndex(top, "/")+1:]
}
