conditions:
- message: '1 resource may not come back after a rebuild. "role": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.m.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/named: "true"
          name: shop-9de6cd0a012c
        spec:
          forProvider:
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    role.iam.aws.m.upbound.io/team-a/crossplane.io/composite=shop:
      apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
      namespace: team-a
    role.iam.aws.m.upbound.io/team-a/shop-9de6cd0a012c:
      apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      matchName: shop-9de6cd0a012c
      namespace: team-a
