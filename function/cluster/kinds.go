package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// client-go's discovery package would link every type of Kubernetes into the function, whose pod would take half as much memory again.
// So this file asks for the two documents of discovery itself.

// A Kind is one that the API server serves.
type Kind struct {
	schema.GroupVersionResource
	categories []string
}

// Kinds are those that the audit reads, by what they are.
type Kinds struct{ MRs, XRs, Compositions, ProviderConfigs, Functions, RuntimeConfigs []Kind }

// Discover asks which kinds there are now. During a restore they are still being installed.
func (c *Cluster) Discover(ctx context.Context) (kinds Kinds, err error) {
	var served metav1.APIGroupList
	if err := c.getDocument(ctx, "/apis", &served); err != nil {
		return kinds, c.explain(err, "its kinds")
	}
	byGroup := make([][]Kind, len(served.Groups))
	work, ctx := errgroup.WithContext(ctx)
	work.SetLimit(kindsAtOnce)
	for i, group := range served.Groups {
		work.Go(func() (err error) {
			byGroup[i], err = c.kindsOf(ctx, group)
			if isAWSGroup(group.Name) || strings.HasSuffix(group.Name, ".crossplane.io") {
				return err
			}
			// Another group may be down, as a metrics server often is. Were it an XR's, the audit would call its MRs unchecked.
			return nil
		})
	}
	if err := work.Wait(); err != nil {
		return kinds, c.explain(err, "its kinds")
	}
	for _, kind := range slices.Concat(byGroup...) {
		kinds.add(kind)
	}
	if len(kinds.Compositions) == 0 {
		return kinds, fmt.Errorf("the cluster at %s has no Crossplane: choose another with --context or --kubeconfig", c.server)
	}
	return kinds, nil
}

// kindsOf gives each kind once, in the best version that has it. The API server lists a group's versions from the best down.
func (c *Cluster) kindsOf(ctx context.Context, group metav1.APIGroup) (kinds []Kind, err error) {
	seen := map[string]bool{}
	for _, version := range group.Versions {
		var list metav1.APIResourceList
		if err := c.getDocument(ctx, "/apis/"+version.GroupVersion, &list); err != nil {
			return nil, err
		}
		for _, resource := range list.APIResources {
			if isSubresource := strings.Contains(resource.Name, "/"); !isSubresource && !seen[resource.Name] {
				seen[resource.Name] = true
				name := schema.GroupVersionResource{Group: group.Name, Version: version.Version, Resource: resource.Name}
				kinds = append(kinds, Kind{name, resource.Categories})
			}
		}
	}
	return kinds, nil
}

func (c *Cluster) getDocument(ctx context.Context, path string, into runtime.Object) error {
	body, err := c.rest.Get().AbsPath(path).DoRaw(ctx)
	if err != nil {
		return err
	}
	return json.Unmarshal(body, into)
}

func (k *Kinds) add(kind Kind) {
	switch name := kind.GroupResource().String(); {
	case isAWSGroup(kind.Group) && slices.Contains(kind.categories, "managed"):
		k.MRs = append(k.MRs, kind)
	case isAWSGroup(kind.Group) && strings.HasSuffix(kind.Resource, "providerconfigs") && strings.HasSuffix(kind.Group, ".upbound.io"):
		k.ProviderConfigs = append(k.ProviderConfigs, kind)
	case slices.Contains(kind.categories, "composite"):
		k.XRs = append(k.XRs, kind)
	case name == "compositions.apiextensions.crossplane.io", name == "compositionrevisions.apiextensions.crossplane.io":
		k.Compositions = append(k.Compositions, kind)
	case name == "functions.pkg.crossplane.io":
		k.Functions = append(k.Functions, kind)
	case name == "deploymentruntimeconfigs.pkg.crossplane.io":
		k.RuntimeConfigs = append(k.RuntimeConfigs, kind)
	}
}

// isAWSGroup is true of the community provider's too, whose MRs the audit reports as unchecked.
func isAWSGroup(group string) bool {
	return slices.ContainsFunc([]string{".aws.upbound.io", ".aws.m.upbound.io", ".aws.crossplane.io", ".aws.m.crossplane.io"},
		func(suffix string) bool { return strings.HasSuffix("."+group, suffix) })
}
