conditions:
- message: '1 resource may not come back after a rebuild. "vpc": a rebuild from the
    tags that it is to have would not bring it back. Run the audit to see why.'
  reason: RebuildWouldFail
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    pinned: vpc-0a1
desired:
  resources:
    pinned:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
          name: pinned
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/pinned
              crossplane-scope: prod
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 60s
