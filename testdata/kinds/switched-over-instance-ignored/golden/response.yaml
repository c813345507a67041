conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "db": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"owner"}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: orders
        spec:
          forProvider:
            identifier: orders
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    instance.rds.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchLabels:
        labels:
          crossplane.io/composite: shop
    instance.rds.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchName: shop-7bdc25d1694e
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    instance.rds.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchLabels:
        labels:
          crossplane.io/composite: shop
    instance.rds.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchName: shop-7bdc25d1694e
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "db" as "orders" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
