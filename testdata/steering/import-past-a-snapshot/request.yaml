# A snapshot keeps the tags of the database's former owner.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: db=db-ABC}
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        spec:
          forProvider: {region: eu-west-1}
