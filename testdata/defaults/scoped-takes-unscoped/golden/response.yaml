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
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "vpc": arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1 has an owner but no scope, so it may be another live cluster's. If it is yours, annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external name>" (needs allowOverrides). If it is another cluster's or deleted, list it in the XR's annotation aws-importer.fn.wellhub.cloud/ignore. For all XRs, set onUnscoped: Import or Ignore. Set a scope to be spared this next time.
    If it is yours (needs allowOverrides), run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/import=vpc=vpc-0a1
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
