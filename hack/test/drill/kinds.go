package main

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

//go:embed manifests/crd.yaml
var crdTemplate string

// A kind is a Kubernetes kind. The fields below its name are for those that the stand-in provider knows.
type kind struct {
	group, version, name string
	namespaced           bool

	// idPrefix is empty if the MR's name is the id.
	idPrefix string
	// arnPrefix is what comes before the id. It is empty for a kind that Resource Groups Tagging doesn't list.
	arnPrefix string
	untagged  bool
	global    bool
	// required are the fields that the real CRD asks for, besides the region.
	required string
}

var (
	vpc         = ec2Kind("VPC", "vpc-", "vpc")
	subnet      = ec2Kind("Subnet", "subnet-", "subnet")
	routeTable  = ec2Kind("RouteTable", "rtb-", "route-table")
	group       = ec2Kind("SecurityGroup", "sg-", "security-group")
	rule        = ec2Kind("SecurityGroupIngressRule", "sgr-", "security-group-rule").requiring("ipProtocol: tcp")
	association = kind{
		group: "ec2.aws.upbound.io", version: "v1beta1", name: "RouteTableAssociation",
		idPrefix: "rtbassoc-", untagged: true,
	}
	zone = kind{
		group: "route53.aws.upbound.io", version: "v1beta1", name: "Zone",
		idPrefix: "Z", arnPrefix: "arn:aws:route53:::hostedzone/", global: true, required: "name: example.org",
	}
	role = kind{
		group: "iam.aws.upbound.io", version: "v1beta1", name: "Role",
		global: true, required: `assumeRolePolicy: "{}"`,
	}
	parameter = kind{
		group: "ssm.aws.upbound.io", version: "v1beta1", name: "Parameter",
		arnPrefix: "arn:aws:ssm:$REGION:$ACCOUNT:parameter/",
	}
	database = kind{
		group: "rds.aws.upbound.io", version: "v1beta3", name: "Instance",
		idPrefix: "db-", arnPrefix: "arn:aws:rds:$REGION:$ACCOUNT:db:",
	}
	cluster = kind{
		group: "eks.aws.upbound.io", version: "v1beta2", name: "Cluster",
		arnPrefix: "arn:aws:eks:$REGION:$ACCOUNT:cluster/",
	}
	teamGroup, teamRole, teamParameter = group.inNamespace(), role.inNamespace(), parameter.inNamespace()

	managedKinds = []kind{
		vpc, subnet, routeTable, association, group, rule, zone, role, parameter, database, cluster,
		teamGroup, teamRole, teamParameter,
	}

	providerConfig        = kind{group: "aws.upbound.io", version: "v1beta1", name: "ProviderConfig"}
	clusterProviderConfig = kind{group: "aws.m.upbound.io", version: "v1beta1", name: "ClusterProviderConfig"}

	// A claim's XR is a stack, and a layer is an XR that another one composes.
	claim     = kind{group: "example.org", version: "v1", name: "Stack", namespaced: true}
	stack     = kind{group: "example.org", version: "v1", name: "XStack"}
	teamStack = kind{group: "example.org", version: "v1", name: "TeamStack", namespaced: true}
	layer     = kind{group: "example.org", version: "v1", name: "XLayer"}
	// A platform is what a stack becomes when its kind is renamed.
	platform = kind{group: "example.org", version: "v1", name: "XPlatform"}
	// xrKinds has each kind before those that it makes.
	xrKinds = []kind{claim, stack, teamStack, platform, layer}

	compositionRevision = kind{group: "apiextensions.crossplane.io", version: "v1", name: "CompositionRevision"}
)

func ec2Kind(name, idPrefix, arnType string) kind {
	arnPrefix := "arn:aws:ec2:$REGION:$ACCOUNT:" + arnType + "/"
	return kind{group: "ec2.aws.upbound.io", version: "v1beta1", name: name, idPrefix: idPrefix, arnPrefix: arnPrefix}
}

func (k kind) requiring(fields string) kind {
	k.required = fields
	return k
}

// inNamespace returns the kind's twin in the provider's namespaced API.
func (k kind) inNamespace() kind {
	k.group, k.namespaced = strings.Replace(k.group, "aws.", "aws.m.", 1), true
	return k
}

// needsV2 is true for a namespaced XR, and for the provider's API that came with those.
func (k kind) needsV2() bool { return k == teamStack || strings.HasSuffix(k.group, "aws.m.upbound.io") }

func (k kind) apiVersion() string { return k.group + "/" + k.version }

func (k kind) resource() schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: k.group, Version: k.version, Resource: strings.ToLower(k.name) + "s"}
}

// object returns one that has only its identity.
func (k kind) object(namespace, name string) *object {
	o := &object{}
	o.SetAPIVersion(k.apiVersion())
	o.SetKind(k.name)
	o.SetNamespace(namespace)
	o.SetName(name)
	return o
}

func (k kind) ownCRD() string {
	scope, category := "Cluster", "providerconfig"
	if k.namespaced {
		scope = "Namespaced"
	}
	if slices.Contains(managedKinds, k) {
		category = "managed"
	}
	values := []string{
		"$PLURAL", k.resource().Resource, "$GROUP", k.group, "$KIND", k.name,
		"$VERSION", k.version, "$SCOPE", scope, "$CATEGORY", category,
	}
	return strings.NewReplacer(values...).Replace(crdTemplate)
}

func (d *drill) installProviderCRDs(ctx context.Context) {
	kinds := d.served(append([]kind{providerConfig, clusterProviderConfig}, managedKinds...))
	for _, k := range kinds {
		crd := k.ownCRD()
		if d.providerCRDs != "" {
			file, err := os.ReadFile(filepath.Join(d.providerCRDs, k.group+"_"+k.resource().Resource+".yaml"))
			if err != nil {
				failf("PROVIDER_CRDS must be the folder package/crds of provider-upjet-aws: %w", err)
			}
			crd = string(file)
		}
		d.apply(ctx, crd)
	}
	d.awaitServed(ctx, kinds)
}
