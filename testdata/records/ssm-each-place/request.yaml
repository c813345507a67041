# Each record's Parameter has its ProviderConfig, and its region if it has one.
input:
  scope: prod
  carrier: SSMParameter
  accounts:
  - {providerConfig: default}
  - providerConfig: dns
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/importer'}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        spec: {providerConfigRef: {name: dns}}
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec: {forProvider: {region: ap-south-1}}
