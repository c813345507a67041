conditions:
- message: '3 resources may not come back after a rebuild. "named", "new", "pinned":
    no external name yet. Wait; if it lasts, see the MR''s Synced condition, and that
    its managementPolicies allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    named:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-namespace: team-a
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/named
              crossplane-scope: prod
    new:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/new
              crossplane-scope: prod
    pinned:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-2
              crossplane-namespace: team-a
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/pinned
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "named" as "vpc-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
