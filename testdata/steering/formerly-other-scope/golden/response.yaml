conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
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
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "vpc": it would be new, but this XR has arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1 under the scope "test", and nothing under ours, "prod". If this is that control plane, set scope: "test". If this one takes over from it, set formerScope: "test". If both are live, add "test" to otherScopes.
    If it is really new, run: kubectl annotate xnetwork.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=vpc
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
