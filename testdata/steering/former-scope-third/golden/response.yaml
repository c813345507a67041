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
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: green
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "vpc": the only match in eu-west-1
    has the scope "test", and onNotFound is Fail. If that is another live control
    plane''s, annotate the XR with aws-importer.fn.wellhub.cloud/create: "<key>" (needs
    allowOverrides). If it is this one''s, correct the scope, or set formerScope.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
