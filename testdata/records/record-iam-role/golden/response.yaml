conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "policy", "role": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    policy: '{"by":"owner"}'
    role: '{"by":"record"}'
desired:
  resources:
    policy:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Policy
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: shop-old1
        spec:
          forProvider:
            tags:
              crossplane-child:role.iam/role: shop-old2
              crossplane-external-name: shop-old1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: policy.iam/policy
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: shop-old2
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-old2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    policy.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Policy
      matchLabels:
        labels:
          crossplane.io/composite: shop
    policy.iam.aws.upbound.io/shop-old1:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Policy
      matchName: shop-old1
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    role.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    policy.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Policy
      matchLabels:
        labels:
          crossplane.io/composite: shop
    policy.iam.aws.upbound.io/shop-old1:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Policy
      matchName: shop-old1
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    role.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 2 resources: "policy" as "shop-old1" (by owner), "role" as "shop-old2"
    (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
