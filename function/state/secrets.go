package state

import (
	"cmp"
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

// A SecretKey is where an MR takes a password or the like from. With no Key, it takes the whole Secret.
type SecretKey struct{ Namespace, Name, Key string }

// Ref names the Secret.
func (k SecretKey) Ref() object.Ref {
	return object.Ref{APIVersion: "v1", Kind: "Secret", Namespace: k.Namespace, Name: k.Name}
}

// String is the Secret's namespace and name.
func (k SecretKey) String() string { return k.Namespace + "/" + k.Name }

func readSecrets(kind *catalog.Kind, forProvider object.Object) (keys []SecretKey) {
	for _, path := range kind.SecretFields {
		for _, ref := range forProvider.BlocksAt(path) {
			if name := ref.Text("name"); name != "" {
				keys = append(keys, SecretKey{ref.Text("namespace"), name, ref.Text("key")})
			}
		}
	}
	return keys
}

// Secrets are those that the desired MR refers to. A namespaced MR's are in its own namespace.
func (r *Resource) Secrets() []SecretKey {
	keys := slices.Clone(r.Desired.Secrets)
	for i := range keys {
		keys[i].Namespace = cmp.Or(r.Namespace, keys[i].Namespace)
	}
	return keys
}

// SecretNames names the resources' Secrets, sorted.
func SecretNames(resources ...*Resource) (names []string) {
	for _, r := range resources {
		for _, key := range r.Secrets() {
			names = append(names, key.String())
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
