conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "web": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    web: '{"by":"owner"}'
desired:
  resources:
    web:
      ready: READY_FALSE
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: Service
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
              crossplane-resource: service.ecs/web
              crossplane-scope: prod
          initProvider:
            cluster: prod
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
    service.ecs.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ecs.aws.upbound.io/v1beta1
      kind: Service
      matchLabels:
        labels:
          crossplane.io/composite: shop
    service.ecs.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: ecs.aws.upbound.io/v1beta1
      kind: Service
      matchName: shop-7bdc25d1694e
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    service.ecs.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ecs.aws.upbound.io/v1beta1
      kind: Service
      matchLabels:
        labels:
          crossplane.io/composite: shop
    service.ecs.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: ecs.aws.upbound.io/v1beta1
      kind: Service
      matchName: shop-7bdc25d1694e
results:
- message: 'Imported 1 resource: "web" as "shop-7bdc25d1694e" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
