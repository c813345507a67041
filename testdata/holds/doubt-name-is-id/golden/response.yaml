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
desired:
  resources:
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: shop-k2c4d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-k2c4d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    bucket.s3.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchLabels:
        labels:
          crossplane.io/composite: shop
    bucket.s3.aws.upbound.io/shop-k2c4d:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchName: shop-k2c4d
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    bucket.s3.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchLabels:
        labels:
          crossplane.io/composite: shop
    bucket.s3.aws.upbound.io/shop-k2c4d:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchName: shop-k2c4d
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "vpc" as "shop-k2c4d" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
