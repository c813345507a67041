conditions:
- message: '1 resource may not come back after a rebuild. "table": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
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
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: table.dynamodb/table
              crossplane-scope: prod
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
