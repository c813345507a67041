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
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1b2c3d4e5f6a7b8
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prdo
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "vpc": the Composition gives
    it arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1b2c3d4e5f6a7b8, which has the
    scope "prod". If this is that control plane, set scope: "prod". If this one takes
    over from it, set formerScope: "prod". If both are live, give this one another
    external name, or let it only observe.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
