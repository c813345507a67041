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
          name: payroll
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: filesystem.efs/files
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "files": arn:aws:elasticfilesystem:eu-west-1:111122223333:file-system/fs-01 belongs to the cluster-scoped XR "xfinance.example.org:payroll", which had no claim to tie it to this namespace. If it is only a namesake, list the ARN in the XR's annotation aws-importer.fn.wellhub.cloud/ignore.
    If that XR has become this one (needs allowOverrides), run: kubectl annotate xshop.example.org shop-x7k2p --overwrite aws-importer.fn.wellhub.cloud/formerly=xfinance.example.org:payroll
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
