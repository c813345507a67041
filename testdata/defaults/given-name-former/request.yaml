# While the former scope, owner and key are set, the name is the one that they gave.
input:
  scope: prod
  formerScope: blue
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
          aws-importer.fn.wellhub.cloud/formerly: xshop.example.org:store
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: app
        spec:
          forProvider: {}
