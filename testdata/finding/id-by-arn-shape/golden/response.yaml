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
    table: '{"by":"name"}'
desired:
  resources:
    table:
      ready: READY_FALSE
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: orders
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:shop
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
results:
- message: 'Imported 1 resource: "table" as "orders" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
