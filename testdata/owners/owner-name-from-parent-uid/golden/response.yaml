conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "table": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    table: '{"by":"owner"}'
desired:
  resources:
    table:
      ready: READY_FALSE
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: old-orders
          name: 9d0a-parent-orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: old-orders
              crossplane-owner: xnetwork.example.org:shop:xplatform.example.org/network
              crossplane-resource: table.dynamodb/table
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
    table.dynamodb.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchLabels:
        labels:
          crossplane.io/composite: shop
    table.dynamodb.aws.upbound.io/old-orders:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchName: old-orders
    xplatform.example.org/shop:
      apiVersion: example.org/v1
      kind: XPlatform
      matchName: shop
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    table.dynamodb.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchLabels:
        labels:
          crossplane.io/composite: shop
    table.dynamodb.aws.upbound.io/old-orders:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchName: old-orders
    xplatform.example.org/shop:
      apiVersion: example.org/v1
      kind: XPlatform
      matchName: shop
results:
- message: 'Imported 1 resource: "table" as "old-orders" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
