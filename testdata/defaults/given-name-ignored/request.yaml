# Crossplane names the MR if the name is on the ignore list.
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
          aws-importer.fn.wellhub.cloud/ignore: shop-2f68beb9354b
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        spec:
          forProvider: {}
