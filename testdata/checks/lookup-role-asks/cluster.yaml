- apiVersion: aws.m.upbound.io/v1beta1
  kind: ClusterProviderConfig
  metadata: {name: default}
  spec:
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/admin'}
- apiVersion: aws.m.upbound.io/v1beta1
  kind: ProviderConfig
  metadata: {name: own, namespace: team-a}
  spec:
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::777788889999:role/admin'}
- apiVersion: aws.m.upbound.io/v1beta1
  kind: ClusterProviderConfig
  metadata: {name: plain}
