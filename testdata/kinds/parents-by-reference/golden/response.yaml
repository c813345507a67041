conditions:
- message: 'Holding 3 resources, which the provider may neither create nor change.
    "a", "b", "table": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    a: '{"by":"record"}'
    b: '{"by":"record"}'
    table: '{"by":"name"}'
desired:
  resources:
    a:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: AllowEvents
        spec:
          forProvider:
            functionNameRef:
              name: cart
            region: eu-west-1
            statementId: AllowEvents
          managementPolicies:
          - Observe
          - LateInitialize
    b:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: AllowEvents
        spec:
          forProvider:
            functionNameRef:
              name: pay
            region: eu-west-1
            statementId: AllowEvents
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
              crossplane-child:permission.lambda/a: AllowEvents
              crossplane-child:permission.lambda/b: AllowEvents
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
    permission.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: Permission
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    permission.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: Permission
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 3 resources: "a" as "AllowEvents" (by record), "b" as "AllowEvents"
    (by record), "table" as "orders" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
