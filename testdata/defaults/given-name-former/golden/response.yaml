conditions:
- message: '1 resource may not come back after a rebuild. "role": tags can''t find
    it, and no sibling can carry its name. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    set carrier: SSMParameter (needs provider-aws-ssm), or compose it beside a taggable
    resource that may be updated.'
  reason: NoCarrier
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
            aws-importer.fn.wellhub.cloud/former-key: app
            aws-importer.fn.wellhub.cloud/named: "true"
          name: store-0cb9be20a490
        spec:
          forProvider:
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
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
    role.iam.aws.upbound.io/store-0cb9be20a490:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: store-0cb9be20a490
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
    role.iam.aws.upbound.io/store-0cb9be20a490:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: store-0cb9be20a490
results:
- message: 'Did not import 1 resource. "role": it is new, since the former owner "xshop.example.org:store"
    has nothing for it either. If it should have, correct the XR''s formerly annotation,
    then delete the new MR and whatever it has created.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
