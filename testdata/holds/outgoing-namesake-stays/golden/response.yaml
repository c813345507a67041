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
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: web
        spec:
          forProvider:
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
requirements:
  extraResources:
    role.iam.aws.upbound.io/web:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: web
  resources:
    role.iam.aws.upbound.io/web:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: web
