conditions:
- message: '2 resources may not come back after a rebuild. "policy", "role": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    policy:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Policy
        metadata:
          annotations:
            crossplane.io/external-name: shop-old1
        spec:
          forProvider:
            tags:
              crossplane-child:role.iam/role: shop-old2
              crossplane-external-name: shop-old1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: policy.iam/policy
              crossplane-scope: prod
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-old2
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-old2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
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
