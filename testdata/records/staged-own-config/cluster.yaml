- apiVersion: aws.upbound.io/v1beta1
  kind: ProviderConfig
  metadata: {name: prod}
  spec:
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/crossplane'}
