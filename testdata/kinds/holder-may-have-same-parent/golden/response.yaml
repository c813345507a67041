conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "a": nothing has shown yet whether it is new or exists on AWS. See the XR''s event
    NotImported. "table": the provider has yet to report what AWS has. Wait; if it
    lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    a: '{"by":"doubt"}'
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
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            functionNameRef:
              name: cart
            region: eu-west-1
            statementId: AllowEvents
          managementPolicies:
          - Observe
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
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: table.dynamodb/table
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  resources:
    permission.lambda.aws.upbound.io/crossplane.io/claim-name=shop,crossplane.io/claim-namespace=team-a:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: Permission
      matchLabels:
        labels:
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    table.dynamodb.aws.upbound.io/crossplane.io/claim-name=shop,crossplane.io/claim-namespace=team-a:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchLabels:
        labels:
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
    table.dynamodb.aws.upbound.io/orders:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchName: orders
results:
- message: 'Imported 1 resource: "table" as "orders" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
- message: 'Did not import 1 resource. "a": its name is unique only within its parent,
    and another resource has that name. Wait for its spec to name the parent; if that
    lasts, see the MR''s Synced condition.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
