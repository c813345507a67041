conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "db": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"pin"}'
  aws-importer.fn.wellhub.cloud/pinned:
    db: db-B
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"pin"}'
            crossplane.io/external-name: db-B
        spec:
          forProvider:
            instanceClass: db.t4g.micro
            region: eu-west-1
            tags:
              crossplane-external-name: db-B
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 5s
results:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "db": the provider has yet to report what AWS has, and says "observe failed: AccessDenied".
    The hold ends by itself once that is mended.'
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
