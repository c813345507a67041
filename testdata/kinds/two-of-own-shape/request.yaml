# Two endpoints have the same tags, and the name in those is in neither ARN.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    model:
      resource:
        apiVersion: sagemaker.aws.upbound.io/v1beta1
        kind: Endpoint
        spec:
          forProvider:
            region: eu-west-1
