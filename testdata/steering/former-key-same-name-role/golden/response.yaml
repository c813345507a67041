conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "new": the MR "web" is being deleted, and is held so that it deletes nothing on
    AWS. Wait for the new MR; if that lasts, see the old one''s finalizers.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    new: '{"by":"former-key"}'
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: old
            aws-importer.fn.wellhub.cloud/held: '{"by":"former-key"}'
            crossplane.io/external-name: web
          name: web
        spec:
          deletionPolicy: Orphan
          forProvider:
            tags:
              crossplane-external-name: web
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/new
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 5s
results:
- message: 'Imported 1 resource: "new" as "web" (by former-key).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
