conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the XR''s annotation
    aws-importer.fn.wellhub.cloud/formerly would decide it, but allowOverrides is
    not set. If it is a mistake, remove it. If it is meant, an operator can set allowOverrides:
    true in the Input, or IMPORTER_ALLOW_OVERRIDES.'
  reason: InvalidInput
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
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 60s
