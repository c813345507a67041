# Each sibling is looked up by owner in its own account.
input:
  scope: prod
  accounts:
  - {providerConfig: default}
  - providerConfig: other
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/importer'}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {name: other}
