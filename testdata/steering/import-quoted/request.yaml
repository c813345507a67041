# The value is in quotes.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: fs="fs-1"}
desired:
  resources:
    fs:
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        spec:
          forProvider: {region: eu-west-1}
