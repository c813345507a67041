conditions:
- message: '2 resources may not come back after a rebuild. "role", "sg": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/named: "true"
          name: shop-d6d9b0b59b2f
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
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
    role.iam.aws.upbound.io/shop-d6d9b0b59b2f:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: shop-d6d9b0b59b2f
  resources:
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
    role.iam.aws.upbound.io/shop-d6d9b0b59b2f:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: shop-d6d9b0b59b2f
results:
- message: 'Did not import 2 resources. "role": it is new, but its name may be recorded
    on a sibling that has no region yet. If it exists, annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" (needs allowOverrides), then delete the new MR and whatever
    it has created. Restore under onNotFound: Fail. "sg": it has no region yet, so
    it was not looked up. Set spec.forProvider.region.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
