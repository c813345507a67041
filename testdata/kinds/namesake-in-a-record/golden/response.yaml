conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "p": the provider has yet to report what AWS has. Wait; if it lasts, see the MR''s
    Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    p: '{"by":"namesake"}'
desired:
  resources:
    p:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicy
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"namesake"}'
          name: shop-access
        spec:
          forProvider:
            role: ci
          managementPolicies:
          - Observe
          - LateInitialize
    t:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          name: pr
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: table.dynamodb/t
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    table.dynamodb.aws.upbound.io/pr:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchName: pr
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    table.dynamodb.aws.upbound.io/pr:
      apiVersion: dynamodb.aws.upbound.io/v1beta1
      kind: Table
      matchName: pr
