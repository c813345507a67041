conditions:
- message: '1 resource may not come back after a rebuild. "new": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            destinationCidrBlock: 0.0.0.0/0
            region: eu-west-1
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "new": it would be new, but this XR owns r-rtb-1 under the key "old", which nothing desires. If the key was renamed, annotate the resource in the Composition with aws-importer.fn.wellhub.cloud/former-key: "old".
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=new
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
