# onUnscoped calls the bucket another cluster's, and the provider would take it by its name.
input:
  scope: prod
  onUnscoped: Ignore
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
    logs:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: logs
        spec:
          forProvider:
            region: eu-west-1
