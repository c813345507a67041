conditions:
- message: 'Holding 3 resources, which the provider may neither create nor change.
    "read", "table", "write": the provider has yet to report what AWS has. Wait; if
    it lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    read: '{"by":"record"}'
    table: '{"by":"name"}'
    write: '{"by":"record"}'
desired:
  resources:
    read:
      ready: READY_FALSE
      resource:
        apiVersion: appautoscaling.aws.upbound.io/v1beta1
        kind: Policy
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: track
        spec:
          forProvider:
            region: eu-west-1
            resourceId: table/orders
            scalableDimension: dynamodb:table:ReadCapacityUnits
            serviceNamespace: dynamodb
          managementPolicies:
          - Observe
          - LateInitialize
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
              crossplane-child:policy.appautoscaling/read: track
              crossplane-child:policy.appautoscaling/write: track
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: table.dynamodb/table
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    write:
      ready: READY_FALSE
      resource:
        apiVersion: appautoscaling.aws.upbound.io/v1beta1
        kind: Policy
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: track
        spec:
          forProvider:
            region: eu-west-1
            resourceId: table/orders
            scalableDimension: dynamodb:table:WriteCapacityUnits
            serviceNamespace: dynamodb
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    policy.appautoscaling.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: appautoscaling.aws.upbound.io/v1beta1
      kind: Policy
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    policy.appautoscaling.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: appautoscaling.aws.upbound.io/v1beta1
      kind: Policy
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 3 resources: "read" as "track" (by record), "table" as "orders"
    (by name), "write" as "track" (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
