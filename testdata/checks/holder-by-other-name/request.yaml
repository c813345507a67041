# Terraform's database is imported as orders, and the MR that manages it has its resource id by now.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: db=orders}
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        spec:
          forProvider: {region: eu-west-1}
