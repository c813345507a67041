conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "ours": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    ours: '{"by":"name"}'
desired:
  resources:
    ours:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: vpc-1
          name: main
          namespace: infra
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-namespace: infra
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: vpc.ec2/ours
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    theirs:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: edge
          namespace: infra
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: infra
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: vpc.ec2/theirs
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    vpc.ec2.aws.m.upbound.io/infra/edge:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: VPC
      matchName: edge
      namespace: infra
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    vpc.ec2.aws.m.upbound.io/infra/edge:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: VPC
      matchName: edge
      namespace: infra
results:
- message: 'Imported 1 resource: "ours" as "vpc-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
