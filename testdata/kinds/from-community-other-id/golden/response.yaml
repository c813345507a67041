conditions:
- message: '1 resource may not come back after a rebuild. "jobs": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    jobs:
      ready: READY_FALSE
      resource:
        apiVersion: sqs.aws.upbound.io/v1beta1
        kind: Queue
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: queue.sqs/jobs
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "jobs": it would be new, but the community provider's MR under its key has "jobs". That is not carried over if this kind may call it otherwise, if that MR only observed, or if the ProviderConfigs have other names. To take that one over, annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external name>" (needs allowOverrides).
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=jobs
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
