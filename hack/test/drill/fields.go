package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reference"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	forProvider = "spec.forProvider."
	atProvider  = "status.atProvider."

	fieldGroup   = "securityGroupId"
	fieldGroups  = "vpcSecurityGroupIds"
	fieldSubnets = "vpcConfig.subnetIds"
	fieldClass   = "instanceClass"
	fieldTenancy = "instanceTenancy"
	// fieldPassword is the one setting that AWS doesn't return. It comes from a Secret.
	fieldPassword = "password"
)

// A field is an argument that reaches the cloud. The provider ignores the others, apart from the region and the tags.
type field struct {
	path   string
	isList bool
	// byDefault is what the provider asks for while the spec lacks the field. With none, it leaves the live value alone.
	byDefault string
	// selects is the kind that its selector and its references name, if it has those.
	selects kind
}

var fieldsOf = map[kind][]field{
	vpc:      {{path: fieldTenancy, byDefault: "default"}},
	subnet:   {{path: "privateDnsHostnameTypeOnLaunch", byDefault: "ip-name"}},
	group:    {{path: "description", byDefault: "Managed by Terraform"}},
	rule:     {{path: fieldGroup, selects: group}},
	database: {{path: fieldClass}, {path: "storageType", byDefault: "gp2"}, {path: fieldGroups, isList: true, selects: group}},
	cluster:  {{path: fieldSubnets, isList: true, selects: subnet}},
}

// settings are a resource's values by field. A list is sorted, and joined by commas.
type settings map[string]string

// in returns the field's value in forProvider or atProvider, in the form of a setting.
func (f field) in(mr *managedResource, block string) string {
	if f.isList {
		return strings.Join(slices.Sorted(slices.Values(valueAt[[]string](mr, block+f.path))), ",")
	}
	return valueAt[string](mr, block+f.path)
}

func (f field) set(mr *managedResource, block, value string) {
	if f.isList {
		setValue(mr, block+f.path, strings.Split(value, ","))
	} else {
		setValue(mr, block+f.path, value)
	}
}

// ResolveReferences is the method that the provider generates for each kind, and that the reconciler looks for.
func (m *managedResource) ResolveReferences(ctx context.Context, c client.Reader) error {
	resolver := reference.NewAPIResolver(c, m)
	for _, f := range fieldsOf[m.kind()] {
		if f.selects == (kind{}) {
			continue
		}
		resolve := f.resolveOne
		if f.isList {
			resolve = f.resolveList
		}
		if err := resolve(ctx, resolver, m); err != nil {
			return fmt.Errorf("%s: %w", f.path, err)
		}
	}
	return nil
}

func (f field) candidates() reference.To {
	return reference.To{Managed: asManaged(f.selects.object("", "")), List: &managedList{of: f.selects}}
}

func (f field) resolveOne(ctx context.Context, resolver *reference.APIResolver, mr *managedResource) error {
	at := forProvider + f.path
	resolved, err := resolver.Resolve(ctx, reference.ResolutionRequest{
		CurrentValue: valueAt[string](mr, at),
		Reference:    valueAt[*xpv2.Reference](mr, at+"Ref"),
		Selector:     valueAt[*xpv2.Selector](mr, at+"Selector"),
		To:           f.candidates(),
		Extract:      reference.ExternalName(),
	})
	if err == nil && resolved.ResolvedReference != nil {
		setValue(mr, at, resolved.ResolvedValue)
		setValue(mr, at+"Ref", resolved.ResolvedReference)
	}
	return err
}

func (f field) resolveList(ctx context.Context, resolver *reference.APIResolver, mr *managedResource) error {
	at := forProvider + f.path
	singular := strings.TrimSuffix(at, "s")
	resolved, err := resolver.ResolveMultiple(ctx, reference.MultiResolutionRequest{
		CurrentValues: valueAt[[]string](mr, at),
		References:    valueAt[[]xpv2.Reference](mr, singular+"Refs"),
		Selector:      valueAt[*xpv2.Selector](mr, singular+"Selector"),
		To:            f.candidates(),
		Extract:       reference.ExternalName(),
	})
	if err == nil && len(resolved.ResolvedReferences) > 0 {
		setValue(mr, at, resolved.ResolvedValues)
		setValue(mr, singular+"Refs", resolved.ResolvedReferences)
	}
	return err
}
