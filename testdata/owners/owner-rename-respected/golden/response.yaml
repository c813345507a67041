conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "generated": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    generated: '{"by":"owner"}'
desired:
  resources:
    generated:
      ready: READY_FALSE
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: data-old
          name: data-5f0e7a52-new
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: data-old
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: bucket.s3/generated
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    renamed:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: logs-v2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: bucket.s3/renamed
              crossplane-scope: prod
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
    bucket.s3.aws.upbound.io/data-old:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchName: data-old
    bucket.s3.aws.upbound.io/logs-v2:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchName: logs-v2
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
    bucket.s3.aws.upbound.io/data-old:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchName: data-old
    bucket.s3.aws.upbound.io/logs-v2:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchName: logs-v2
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "generated" as "data-old" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
