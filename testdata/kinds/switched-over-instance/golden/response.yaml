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
- message: 'Refused 1 resource, so nothing was applied. "db": several resources match,
    with the same tags, as after a blue/green switchover: arn:aws:rds:eu-west-1:111122223333:db:orders,
    arn:aws:rds:eu-west-1:111122223333:db:orders-old1. List the ARN of the retired
    one in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
