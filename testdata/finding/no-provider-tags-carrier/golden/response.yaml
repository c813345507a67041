conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "bucket", "role": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    bucket: '{"by":"name"}'
    role: '{"by":"record"}'
desired:
  resources:
    bucket:
      ready: READY_FALSE
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: shop-assets
          name: shop-assets
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:role.iam/role: shop-r1
              crossplane-external-name: shop-assets
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/bucket
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: shop-r1
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-r1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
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
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    role.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    bucket.s3.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    role.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 2 resources: "bucket" as "shop-assets" (by name), "role" as "shop-r1"
    (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
