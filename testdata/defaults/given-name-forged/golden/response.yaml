conditions:
- message: '1 resource may not come back after a rebuild. "logs": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    logs:
      ready: READY_FALSE
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: logs
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/logs
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "logs": its name is its id,
    so the provider would take over arn:aws:s3:::logs, which belongs to another namespace
    or scope. If it has moved here from another namespace, annotate the XR with aws-importer.fn.wellhub.cloud/formerly:
    <its crossplane-owner> (needs allowOverrides). If it is a former scope''s, set
    formerScope. If it is another''s, give this one another metadata.name.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
