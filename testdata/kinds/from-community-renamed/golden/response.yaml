conditions:
- message: '1 resource may not come back after a rebuild. "network": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    network:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/network
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "network": it would be new, but this XR owns vpc-0a1b2c3d under the key "vpc", which nothing desires. If the key was renamed, annotate the resource in the Composition with aws-importer.fn.wellhub.cloud/former-key: "vpc".
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=network
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
