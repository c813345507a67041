conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "role": the MR "web" is being deleted, and is held so that it deletes nothing
    on AWS. Wait for the new MR; if that lasts, see the old one''s finalizers.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"outgoing"}'
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"outgoing"}'
          name: web
        spec:
          forProvider:
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 5s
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
