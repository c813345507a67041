conditions:
- message: '1 resource may not come back after a rebuild. "db": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: old
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            identifier: orders
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "db": the community provider's MR "shop-x7k2p" has "orders", and would delete it. Give that MR deletionPolicy: Orphan, with no Delete in its managementPolicies, and pause it.
    To do that, run: kubectl patch rdsinstance.database.aws.crossplane.io shop-x7k2p --type merge -p '{"metadata":{"annotations":{"crossplane.io/paused":"true"}},"spec":{"deletionPolicy":"Orphan","managementPolicies":["*"]}}'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
