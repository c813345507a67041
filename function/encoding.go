package function

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"strings"

	"function-aws-importer/function/catalog"
)

// These encodings are stored data. A change loses every resource tagged with the old one.

const (
	hashBytes = 10
	// maxKindSize leaves room for the namespace, which must survive shortening.
	maxKindSize = 120
)

// An owner is an XR's identity that outlasts the XR.
type owner struct {
	kind, namespace, name string
	// parentKind and key are set for a nested XR.
	parentKind, key string
}

// tag returns kind:[namespace/]name[:parentKind/key].
func (o owner) tag() string {
	tag := shorten(part(o.kind), maxKindSize) + ":"
	if o.namespace != "" {
		tag += part(o.namespace) + "/"
	}
	tag += part(o.name)
	if o.parentKind != "" {
		tag += ":" + part(o.parentKind) + "/" + part(o.key)
	}
	return shorten(tag, catalog.MaxPortableTagValue)
}

func namespaceOfOwner(tag string) string {
	_, rest, _ := strings.Cut(tag, ":")
	if i := strings.IndexAny(rest, "/:"); i >= 0 && rest[i] == '/' {
		return rest[:i]
	}
	return ""
}

func resourceTag(kind *catalog.Kind, key string) string {
	return shorten(kind.Name+"/"+part(key), catalog.MaxPortableTagValue)
}

func recordKey(resourceTag string) string {
	return shorten(recordPrefix+resourceTag, catalog.MaxTagKey)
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

// encodeRecord writes each byte that a tag can't hold as =XX, because a record
// must give the name back whole. It returns "" if the result is too long.
func encodeRecord(name string) string {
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

// decodeRecord takes a value that isn't a valid encoding as it is: someone typed it.
func decodeRecord(value string) string {
	name, err := url.PathUnescape(strings.ReplaceAll(value, "=", "%"))
	if err != nil {
		return value
	}
	return name
}
