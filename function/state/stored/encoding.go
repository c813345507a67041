package stored

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"strings"

	"function-aws-importer/function/catalog"
)

const (
	hashBytes = 10
	// maxKindSize leaves room for the namespace, which must survive shortening.
	maxKindSize = 120
)

// An Owner is an XR's identity that outlasts the XR.
type Owner struct {
	Kind, Namespace, Name string
	// Levels lead from the top XR down to a nested one.
	Levels []Level
}

// A Level is an XR's place in its parent.
type Level struct{ ParentKind, Key string }

// Tag returns kind:[namespace/]name, and :parentKind/key for each level.
func (o Owner) Tag() string {
	tag := shorten(part(o.Kind), maxKindSize) + ":"
	if o.Namespace != "" {
		tag += part(o.Namespace) + "/"
	}
	tag += part(o.Name)
	for _, level := range o.Levels {
		tag += ":" + part(level.ParentKind) + "/" + part(level.Key)
	}
	return shorten(tag, catalog.MaxPortableTagValue)
}

// DepthOfOwner is how many levels an owner tag shows.
func DepthOfOwner(tag string) int { return max(strings.Count(tag, ":")-1, 0) }

// NamespaceOfOwner reads it from an owner tag.
func NamespaceOfOwner(tag string) string {
	_, rest, _ := strings.Cut(tag, ":")
	if i := strings.IndexAny(rest, "/:"); i >= 0 && rest[i] == '/' {
		return rest[:i]
	}
	return ""
}

// ResourceID is the value of crossplane-resource for a key of the composition.
func ResourceID(kind *catalog.Kind, key string) string {
	return shorten(kind.Name+"/"+part(key), catalog.MaxPortableTagValue)
}

// SplitResourceID returns the kind, as in vpc.ec2, and the key as the tag spells it.
func SplitResourceID(id string) (kindName, key string) {
	kindName, key, _ = strings.Cut(id, "/")
	return kindName, key
}

// RecordKey is the key of the tag that records a resource's external name on a sibling.
func RecordKey(resourceID string) string {
	return shorten(RecordPrefix+resourceID, catalog.MaxTagKey)
}

// part makes text legal and free of separators. Text that had to change ends
// in "=" and a hash, and since no other contains "=", no two texts collide.
func part(text string) string {
	plain := strings.Map(func(c rune) rune {
		if isPlain(c) {
			return c
		}
		return '_'
	}, text)
	if plain == text {
		return text
	}
	return plain + hashSuffix(text)
}

func shorten(ascii string, limit int) string {
	if len(ascii) <= limit {
		return ascii
	}
	suffix := hashSuffix(ascii)
	return ascii[:limit-len(suffix)] + suffix
}

func hashSuffix(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("=%x", sum[:hashBytes])
}

func isPlain(c rune) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '.' || c == '-' || c == '_'
}

// EncodeRecord writes each byte that a tag can't hold as =XX, because a record
// must give the name back whole. It returns "" if the result is too long.
func EncodeRecord(name string) string {
	reserved := strings.HasPrefix(strings.ToLower(name), "aws:")
	var out strings.Builder
	for i, b := range []byte(name) {
		if (isPlain(rune(b)) || strings.IndexByte(":/+@", b) >= 0) && (i > 0 || !reserved) {
			out.WriteByte(b)
		} else {
			fmt.Fprintf(&out, "=%02X", b)
		}
	}
	if out.Len() > catalog.MaxPortableTagValue {
		return ""
	}
	return out.String()
}

// DecodeRecord takes a value that isn't a valid encoding as it is: someone typed it.
func DecodeRecord(value string) string {
	name, err := url.PathUnescape(strings.ReplaceAll(value, "=", "%"))
	if err != nil {
		return value
	}
	return name
}
