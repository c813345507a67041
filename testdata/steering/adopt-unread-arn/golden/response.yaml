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
        kind: Proxy
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/adopt: Name=orders
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: proxy.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "db": the kind proxy.rds can''t
    be adopted by its tags: AWS doesn''t list it, or no verified rule reads its ARN.
    If it exists, annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external
    name>". If it is really new, annotate the XR with aws-importer.fn.wellhub.cloud/create:
    "<key>" (both need allowOverrides).'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
