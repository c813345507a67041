conditions:
- message: '1 resource may not come back after a rebuild. "table": it is listed in
    the XR''s annotation aws-importer.fn.wellhub.cloud/ignore. Take it off the list.'
  reason: Excluded
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: table.dynamodb/table
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    table.dynamodb.aws.upbound.io/orders:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchName: orders
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    table.dynamodb.aws.upbound.io/orders:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchName: orders
results:
- message: 'Did not import 1 resource. "table": its match is ignored, but its name
    is its id, so the provider will adopt that resource if it still exists. Unless
    it was deleted, give this one another metadata.name.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
