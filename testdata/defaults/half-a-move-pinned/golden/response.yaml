conditions:
- message: '1 resource may not come back after a rebuild. "fs": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    b:
      ready: READY_FALSE
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"pin"}'
            crossplane.io/external-name: assets
          name: assets
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: assets
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/b
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    fs:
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
              crossplane-resource: filesystem.efs/fs
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "fs": it would be new, but a sibling's name matches a resource of the owner "xshop.example.org:store", which also has arn:aws:elasticfilesystem:eu-west-1:111122223333:file-system/fs-01 under this key. If that is another XR, list what it has under this key in the XR's annotation aws-importer.fn.wellhub.cloud/ignore.
    If that XR has become this one (needs allowOverrides), run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/formerly=xshop.example.org:store
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
