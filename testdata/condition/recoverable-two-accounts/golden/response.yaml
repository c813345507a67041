conditions:
- message: '1 resource may not come back after a rebuild. "sg": the XR''s resources
    are in several accounts, and a rebuild would look in one. Set lookupRole, or give
    each ProviderConfig an entry in accounts.'
  reason: NoAccount
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          providerConfigRef:
            name: other
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 60s
