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
    vpc: '{"by":"owner"}'
  aws-importer.fn.wellhub.cloud/pinned:
    view: vpc-1
desired:
  resources:
    view:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/view
              crossplane-scope: prod
          managementPolicies:
          - Observe
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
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
    vpc.ec2.aws.upbound.io/shop-old:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-old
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
    vpc.ec2.aws.upbound.io/shop-old:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-old
results:
- message: 'Imported 1 resource: "vpc" as "vpc-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
