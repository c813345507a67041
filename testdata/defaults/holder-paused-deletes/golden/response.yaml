conditions:
- message: '1 resource may not come back after a rebuild. "files": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    files:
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
              crossplane-resource: filesystem.efs/files
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "files": it matches "fs-01", which the paused MR "shop-b2c4d" has, and would delete. To have a resource of its own, list that name in the XR's annotation aws-importer.fn.wellhub.cloud/ignore.
    To keep the resource, run: kubectl patch filesystem.efs.aws.upbound.io shop-b2c4d --type merge -p '{"spec":{"managementPolicies":["Observe","Create","Update","LateInitialize"]}}'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
