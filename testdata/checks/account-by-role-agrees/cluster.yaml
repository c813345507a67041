- apiVersion: aws.upbound.io/v1beta1
  kind: ProviderConfig
  metadata: {name: default}
  spec:
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/crossplane'}
    - {roleARN: 'arn:aws:iam::111122223333:role/crossplane'}
