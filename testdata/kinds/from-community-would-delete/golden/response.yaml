conditions:
- message: '1 resource may not come back after a rebuild. "data": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    data:
      ready: READY_FALSE
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: filesystem.efs/data
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "data": the community provider's MR "shop-x7k2p" has "fs-0a1b2c3d", and would delete it. Give that MR deletionPolicy: Orphan, with no Delete in its managementPolicies, and pause it.
    To do that, run: kubectl patch filesystem.efs.aws.crossplane.io shop-x7k2p --type merge -p '{"metadata":{"annotations":{"crossplane.io/paused":"true"}},"spec":{"deletionPolicy":"Orphan","managementPolicies":["*"]}}'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
