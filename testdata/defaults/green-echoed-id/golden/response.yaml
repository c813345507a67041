conditions:
- message: '1 resource may not come back after a rebuild. "vpc": only its XR''s identity
    can find it, and that needs a scope. Set scope in the Input, or IMPORTER_SCOPE.'
  reason: NoScope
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
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
meta:
  ttl: 60s
