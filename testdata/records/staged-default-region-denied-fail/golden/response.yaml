conditions:
- message: '1 resource may not come back after a rebuild. "key": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    key:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: AccessKey
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "key": no sibling carries a record of its name, and onNotFound is Fail. If it exists, annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external name>" (needs allowOverrides).
    If it is really new (needs allowOverrides), run: kubectl annotate xnetwork.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=key
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
