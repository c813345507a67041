package state

import "strings"

// How Crossplane names what it composes.
const (
	maxNameLength = 63
	// Crossplane 2 appends a hash. Crossplane 1, and the API server, append random characters.
	hashLength, hashAlphabet     = 12, "0123456789abcdef"
	randomLength, randomAlphabet = 5, "bcdfghjklmnpqrstvwxz2456789"
)

// isGeneratedName reports whether the name is generateName and a suffix that Crossplane makes.
// The field alone shows nothing: Crossplane 1.x sets it on resources with a fixed name too.
func isGeneratedName(name, generateName string) bool {
	return generateName != "" &&
		(hasSuffix(name, generateName, hashLength, hashAlphabet) || hasSuffix(name, generateName, randomLength, randomAlphabet))
}

func hasSuffix(name, generateName string, length int, alphabet string) bool {
	start := len(name) - length
	if start < 1 || strings.Trim(name[start:], alphabet) != "" {
		return false
	}
	prefix := strings.TrimSuffix(name[:start], "-")
	if len(name) == maxNameLength {
		return strings.HasPrefix(generateName, prefix) // A long prefix is cut to fit.
	}
	return prefix == strings.TrimSuffix(generateName, "-")
}
