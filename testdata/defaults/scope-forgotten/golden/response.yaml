conditions:
- message: '1 resource may not come back after a rebuild. "subnet": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    subnet:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: subnet.ec2/subnet
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "subnet": it would be new, but this XR has arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1 under the scope "staging", and this control plane has none. If this is that control plane, set scope: "staging" in the Input, or IMPORTER_SCOPE. If not, set a scope of its own, and add "staging" to otherScopes.
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=subnet
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
