conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "us": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    us: '{"by":"owner"}'
desired:
  resources:
    eu:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: ReplicaKey
        metadata:
          annotations:
            crossplane.io/external-name: mrk-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: mrk-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: replicakey.kms/eu
              crossplane-scope: prod
    us:
      ready: READY_FALSE
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: ReplicaKey
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: mrk-1
        spec:
          forProvider:
            region: us-west-2
            tags:
              crossplane-external-name: mrk-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: replicakey.kms/us
              crossplane-scope: prod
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
    replicakey.kms.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: ReplicaKey
      matchLabels:
        labels:
          crossplane.io/composite: shop
    replicakey.kms.aws.upbound.io/shop-d3d4e3fd25f4:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: ReplicaKey
      matchName: shop-d3d4e3fd25f4
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    replicakey.kms.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: ReplicaKey
      matchLabels:
        labels:
          crossplane.io/composite: shop
    replicakey.kms.aws.upbound.io/shop-d3d4e3fd25f4:
      apiVersion: kms.aws.upbound.io/v1beta1
      kind: ReplicaKey
      matchName: shop-d3d4e3fd25f4
results:
- message: 'Imported 1 resource: "us" as "mrk-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
