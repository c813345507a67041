- apiVersion: aws.upbound.io/v1beta1
  kind: ProviderConfig
  metadata:
    name: partner
  spec:
    credentials:
      source: Secret
