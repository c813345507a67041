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
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
meta:
  ttl: 60s
requirements:
  extraResources:
    vpc.ec2.aws.upbound.io/main:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: main
  resources:
    vpc.ec2.aws.upbound.io/main:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: main
