conditions:
- message: '1 resource may not come back after a rebuild. "role": its record is on
    a sibling with another ProviderConfig, where a rebuild wouldn''t look before that
    sibling is desired. Set carrier: SSMParameter (needs provider-aws-ssm), or compose
    a taggable resource with its own ProviderConfig.'
  reason: LateCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-r4n7k
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-r4n7k
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
        spec:
          forProvider:
            region: eu-central-1
            tags:
              crossplane-child:role.iam/role: shop-r4n7k
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          providerConfigRef:
            name: other
meta:
  ttl: 60s
