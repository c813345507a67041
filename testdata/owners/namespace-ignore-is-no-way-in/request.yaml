# Ignoring another namespace's table would let the provider take it over.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        uid: 5f0e7a52-new
        namespace: team-a
        annotations: {aws-importer.fn.wellhub.cloud/ignore: orders}
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.m.upbound.io/v1beta1
        kind: Table
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
