# The ProviderConfig's role is what the provider will use now.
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
        spec: {forProvider: {region: eu-west-1}}
        status: {atProvider: {arn: 'arn:aws:ec2:eu-west-1:444455556666:vpc/vpc-1'}}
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
        spec: {forProvider: {region: eu-west-1}}
