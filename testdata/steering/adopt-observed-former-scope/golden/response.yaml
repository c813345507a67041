conditions:
- message: '1 resource may not come back after a rebuild. "vpc": its tags on AWS have
    another''s owner, scope or namespace, so a rebuild would refuse it. Have the Composition
    set its external name.'
  reason: FilterMismatch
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
            aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: green
          managementPolicies:
          - Observe
meta:
  ttl: 60s
