# The XR composes the ProviderConfig, so the cluster need not have it yet.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    config:
      resource:
        apiVersion: aws.upbound.io/v1beta1
        kind: ProviderConfig
        metadata: {name: own}
        spec:
          assumeRoleChain:
          - {roleARN: 'arn:aws:iam::444455556666:role/crossplane'}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec: {forProvider: {region: eu-west-1}, providerConfigRef: {name: own}}
