conditions:
- message: '1 resource may not come back after a rebuild. "b": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    b:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            crossplane.io/external-name: assets
          name: assets
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: bucket.s3/b
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "b": the Composition gives it arn:aws:s3:::assets, which belongs to an XR outside this namespace. If it is another's, give this one another external name, or let it only observe.
    If that XR has become this one (needs allowOverrides), run: kubectl annotate xshop.example.org shop-x7k2p --overwrite aws-importer.fn.wellhub.cloud/formerly=xshop.example.org:team-a/shop
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
