# A ProviderConfig in the desired state need not be asked for.
input: {lookupRole: importer}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
    config:
      resource:
        apiVersion: aws.upbound.io/v1beta1
        kind: ProviderConfig
        metadata: {name: default}
        spec:
          assumeRoleChain:
          - {roleARN: 'arn:aws:iam::999900001111:role/hub'}
          - {roleARN: 'arn:aws:iam::444455556666:role/admin'}
meta:
  capabilities: [CAPABILITY_CAPABILITIES, CAPABILITY_REQUIRED_RESOURCES]
