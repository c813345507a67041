conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "vpc": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    vpc: '{"by":"community MR"}'
desired:
  resources:
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"community MR"}'
            crossplane.io/external-name: vpc-0a1b2c3d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1b2c3d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 1 resource: "vpc" as "vpc-0a1b2c3d" (by community MR).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
- message: '"vpc": the community provider''s MR "shop-x7k2p" still manages it too.
    Delete that MR, which keeps its resource.'
  reason: ImportedWithHolder
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
