conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "writer": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    writer: '{"by":"owner"}'
desired:
  resources:
    writer:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: ClusterInstance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: shop-7bdc25d1694e
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-7bdc25d1694e
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: clusterinstance.rds/writer
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterinstance.rds.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: ClusterInstance
      matchLabels:
        labels:
          crossplane.io/composite: shop
    clusterinstance.rds.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: ClusterInstance
      matchName: shop-7bdc25d1694e
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    clusterinstance.rds.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: ClusterInstance
      matchLabels:
        labels:
          crossplane.io/composite: shop
    clusterinstance.rds.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: ClusterInstance
      matchName: shop-7bdc25d1694e
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "writer" as "shop-7bdc25d1694e" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
