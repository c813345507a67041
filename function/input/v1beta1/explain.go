package v1beta1

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// explain words a decoding error for the author of a Composition. The library's own message speaks of Go types, and may
// quote a value, which could be a secret such as an externalID.
func explain(mismatch *json.SemanticError) error {
	var p problems
	p.addf(pathOf(mismatch.JSONPointer), "%s", fixFor(mismatch))
	return p.err()
}

// pathOf spells /tagFilters/0/key as tagFilters[0].key.
func pathOf(pointer jsontext.Pointer) *field.Path {
	var path *field.Path
	for token := range pointer.Tokens() {
		_, err := strconv.Atoi(token)
		if isIndex := err == nil; isIndex || strings.Contains(token, ".") {
			path = path.Key(token)
		} else {
			path = path.Child(token)
		}
	}
	return path
}

func fixFor(mismatch *json.SemanticError) string {
	if errors.Is(mismatch, json.ErrUnknownName) {
		return "unknown field, " + suggest(mismatch.JSONPointer.LastToken(), fieldNames(mismatch.GoType))
	}
	wanted := mismatch.GoType
	if wanted.Kind() == reflect.Pointer {
		wanted = wanted.Elem()
	}
	switch wanted.Kind() {
	case reflect.Bool:
		return "must be true or false"
	case reflect.Slice:
		return "must be a list"
	case reflect.Struct, reflect.Map:
		return "must be a map"
	case reflect.String:
		if mismatch.JSONKind == jsontext.KindBeginObject || mismatch.JSONKind == jsontext.KindBeginArray {
			return "must be a string"
		}
		return "must be a string, put it in quotes so that YAML keeps it as typed"
	default:
		return "must be of the type " + wanted.Kind().String()
	}
}

// fieldNames returns the keys that a struct takes, sorted. A field with no name in its tag is inlined.
func fieldNames(object reflect.Type) []string {
	var names []string
	for f := range object.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" {
			names = append(names, fieldNames(f.Type)...)
		} else {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// suggest names the field that differs from the key only in letter case or a plural, or else lists all fields.
func suggest(key string, known []string) string {
	key = strings.ToLower(key)
	for _, name := range known {
		if lower := strings.ToLower(name); key == lower || key+"s" == lower || key == lower+"s" {
			return "did you mean " + name + "?"
		}
	}
	return "use one of " + strings.Join(known, ", ")
}
