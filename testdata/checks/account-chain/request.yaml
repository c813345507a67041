# Each ProviderConfig has its own way in: a named credential and two roles, or aws-creds.
input:
  accounts:
  - providerConfig: prod
    credentials: prod-creds
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/hub'}
    - {roleARN: 'arn:aws:iam::777788889999:role/importer', externalID: ticket}
  - {providerConfig: default}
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
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {name: prod}
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
credentials:
  prod-creds:
    credentialData:
      data:
        credentials: W2RlZmF1bHRdCmF3c19hY2Nlc3Nfa2V5X2lkID0gUFJPRAphd3Nfc2VjcmV0X2FjY2Vzc19rZXkgPSBkdW1teQo=
  aws-creds:
    credentialData:
      data:
        credentials: W2RlZmF1bHRdCmF3c19hY2Nlc3Nfa2V5X2lkID0gQkFTRQphd3Nfc2VjcmV0X2FjY2Vzc19rZXkgPSBkdW1teQo=
