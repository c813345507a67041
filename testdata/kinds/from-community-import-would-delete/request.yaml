# An import doesn't get past an old MR that would delete the database.
input:
  scope: prod
  allowOverrides: true
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
        annotations:
          aws-importer.fn.wellhub.cloud/import: db=orders
  resources:
    old:
      resource:
        apiVersion: database.aws.crossplane.io/v1beta1
        kind: RDSInstance
        metadata:
          name: shop-x7k2p
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: orders
            crossplane.io/composition-resource-name: old
        spec:
          deletionPolicy: Delete
          forProvider:
            region: eu-west-1
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: old
        spec:
          forProvider:
            region: eu-west-1
            identifier: orders
