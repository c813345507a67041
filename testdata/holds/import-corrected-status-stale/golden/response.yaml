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
    db: '{"by":"import","synced":true,"staleID":"db-WRONG"}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"import","synced":true,"staleID":"db-WRONG"}'
            crossplane.io/external-name: db-RIGHT
        spec:
          forProvider:
            instanceClass: db.t4g.micro
            region: eu-west-1
            tags:
              crossplane-external-name: db-RIGHT
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
