# The retired database is ignored. The id in the other's tag is the retired one's, so the ARN gives the name.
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
        annotations:
          aws-importer.fn.wellhub.cloud/ignore: arn:aws:rds:eu-west-1:111122223333:db:orders-old1
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        spec:
          forProvider:
            region: eu-west-1
            identifier: orders
