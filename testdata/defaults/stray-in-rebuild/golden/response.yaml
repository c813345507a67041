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
    Refused 1 resource, so nothing was applied. "files": it would be new, but this XR owns arn:aws:elasticfilesystem:eu-west-1:111122223333:file-system/fs-01 under the key "efs", which nothing desires. If the key was renamed, annotate the resource in the Composition with aws-importer.fn.wellhub.cloud/former-key: "efs".
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=files
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
