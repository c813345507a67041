# The MRs are in two accounts, and one set of credentials looks for both.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations:
            crossplane.io/external-name: vpc-1
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:00Z'
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags: *tags
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-f5g6h
          generateName: shop-
          annotations:
            crossplane.io/external-name: sg-1
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:00Z'
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags2
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-f5g6h
              crossplane-external-name: sg-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
          providerConfigRef: {name: other}
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:444455556666:security-group/sg-1
            tags: *tags2
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec: {forProvider: {region: eu-west-1}}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-west-1}, providerConfigRef: {name: other}}
