# Only the Parameter of the Orphan record's ProviderConfig is kept.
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
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role}}
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        spec: {providerConfigRef: {name: dns}, deletionPolicy: Orphan}
