package state

import (
	"cmp"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/stored"
)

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

// GivenName returns the name that the function gives a new MR which the Composition leaves nameless, or "" if it gives none.
// The name is the resource's id, so the provider finds the resource again even where no tag or record can.
func (s *State) GivenName(r *Resource) string {
	needsOne := r.Kind.Strategy == catalog.FromMetadataName && r.NeedsRecord() && !r.Pinned && r.Policies().Allow("Create")
	if !needsOne || s.Input.Scope == "" || !s.XR.OwnerLasts || s.XR.IsVolatile(r.CompositionKey) {
		return ""
	}
	generateName := r.Desired.GenerateName
	if s.XR.IsVolatile(generateName) {
		generateName = ""
	}
	scope, owner := cmp.Or(s.Input.FormerScope, s.Input.Scope), cmp.Or(s.XR.DeclaredFormerOwner, s.XR.Owner)
	if name := stored.GivenName(generateName, scope, owner, cmp.Or(r.FormerID, r.ID)); !s.XR.Ignores(name) {
		return name
	}
	return ""
}
