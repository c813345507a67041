conditions:
- message: '1 resource may not come back after a rebuild. "store": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    store:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: bucket
            crossplane.io/external-name: shop-logs
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/store
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "store": the community provider's MR "shop-x7k2p" has "shop-logs", and would delete it. Give that MR deletionPolicy: Orphan, with no Delete in its managementPolicies, and pause it.
    To do that, run: kubectl patch bucket.s3.aws.crossplane.io shop-x7k2p --type merge -p '{"metadata":{"annotations":{"crossplane.io/paused":"true"}},"spec":{"deletionPolicy":"Orphan","managementPolicies":["*"]}}'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
