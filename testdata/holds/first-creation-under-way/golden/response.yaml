conditions:
- message: '1 resource may not come back after a rebuild. "vpc": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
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
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
