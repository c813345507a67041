# Under onNotFound: Fail, a record that can't be sought in the right account stops the role.
input: {scope: prod, onNotFound: Fail}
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
requiredResources:
  providerconfig.aws.upbound.io/default:
    items:
    - resource:
        apiVersion: aws.upbound.io/v1beta1
        kind: ProviderConfig
        metadata: {name: default}
        spec:
          assumeRoleChain:
          - {roleARN: 'arn:aws:iam::444455556666:role/crossplane'}
