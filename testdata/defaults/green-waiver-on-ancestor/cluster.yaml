- apiVersion: example.org/v1
  kind: XShop
  metadata:
    name: shop
    uid: 5f0e7a52-new
    annotations:
      aws-importer.fn.wellhub.cloud/create: '*'
