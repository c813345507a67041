- apiVersion: aws.m.upbound.io/v1beta1
  kind: ProviderConfig
  metadata: {name: own, namespace: team-a}
  spec:
    credentials: {webIdentity: {roleARN: 'arn:aws:iam::444455556666:role/crossplane'}}
