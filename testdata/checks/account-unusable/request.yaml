# No entry, a missing credential, a broken one and a denied role are each a failed lookup.
input:
  accounts:
  - {providerConfig: missing, credentials: absent}
  - {providerConfig: broken, credentials: pasted}
  - providerConfig: denied
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/importer', externalID: wrong}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    unlisted:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: unlisted}
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {name: unlisted}
    missing:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: missing}
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {name: missing}
    broken:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: broken}
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {name: broken}
    denied:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: denied}
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {name: denied}
credentials:
  pasted:
    credentialData:
      data: {credentials: YSBzZWNyZXQgd2l0aCBubyBrZXkK}
