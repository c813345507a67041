package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

const kindsHeader = generated + "# kind\ttags\tregion\n"

// The values of the column "tags".
const (
	withTags    = "map"
	withoutTags = "none"
)

type crd struct {
	Kind string `json:"kind"`
	Spec struct {
		Group string `json:"group"`
		Names struct {
			Kind       string   `json:"kind"`
			Categories []string `json:"categories"`
		} `json:"names"`
		Versions []struct {
			Schema struct {
				Root schema `json:"openAPIV3Schema"`
			} `json:"schema"`
		} `json:"versions"`
	} `json:"spec"`
}

type schema struct {
	Type        string            `json:"type"`
	Description string            `json:"description"`
	Properties  map[string]schema `json:"properties"`
	Items       *schema           `json:"items"`
}

// forProviders returns the schema of spec.forProvider in each version.
func (c crd) forProviders() (schemas []schema) {
	for _, v := range c.Spec.Versions {
		schemas = append(schemas, v.Schema.Root.Properties["spec"].Properties["forProvider"])
	}
	return schemas
}

// readKinds returns a row for each managed resource in a folder of CRDs, and the fields that refer to other objects.
func readKinds(folder fs.FS) (table, *links, error) {
	files, err := fs.Glob(folder, "*.yaml")
	if err != nil {
		return nil, nil, err
	}
	kinds, found := table{}, &links{}
	for _, file := range files {
		data, err := fs.ReadFile(folder, file)
		if err != nil {
			return nil, nil, err
		}
		var c crd
		if err := yaml.Unmarshal(data, &c); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", file, err)
		}
		if c.Kind == "CustomResourceDefinition" && slices.Contains(c.Spec.Names.Categories, "managed") {
			kinds[strings.ToLower(c.Spec.Names.Kind)+"."+c.Spec.Group] = columns(c)
			found.addKind(c)
		}
	}
	if len(kinds) == 0 {
		return nil, nil, errors.New("no CRD of a managed resource there: name the provider's package/crds folder")
	}
	return kinds, found, nil
}

// columns claims a tags map or a region only if every version has one, so that
// what the function writes is valid whichever version a composition uses.
func columns(c crd) []string {
	tags, region := withTags, "regional"
	for _, forProvider := range c.forProviders() {
		fields := forProvider.Properties
		if f := fields["tags"]; f.Type != "object" || len(f.Properties) > 0 {
			tags = withoutTags
		}
		if _, ok := fields["region"]; !ok {
			region = "global"
		}
	}
	return []string{tags, region}
}
