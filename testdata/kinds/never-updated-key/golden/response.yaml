conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "key": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    key: '{"by":"owner","policies":["Observe","Create","LateInitialize"]}'
desired:
  resources:
    key:
      ready: READY_FALSE
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","policies":["Observe","Create","LateInitialize"]}'
            crossplane.io/external-name: 1234abcd-12ab-34cd-56ef-1234567890ab
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: 1234abcd-12ab-34cd-56ef-1234567890ab
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: key.kms/key
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    key.kms.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: Key
      matchLabels:
        labels:
          crossplane.io/composite: shop
    key.kms.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: Key
      matchName: shop-7bdc25d1694e
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    key.kms.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: Key
      matchLabels:
        labels:
          crossplane.io/composite: shop
    key.kms.aws.upbound.io/shop-7bdc25d1694e:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: Key
      matchName: shop-7bdc25d1694e
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "key" as "1234abcd-12ab-34cd-56ef-1234567890ab" (by
    owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
