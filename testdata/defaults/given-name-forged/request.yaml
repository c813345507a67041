# A tenant can't make a fixed name pass for a given one.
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
    logs:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: logs
          annotations:
            aws-importer.fn.wellhub.cloud/named: 'true'
        spec:
          forProvider:
            region: eu-west-1
