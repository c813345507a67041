# AWS lists an RDS proxy, but its ARN doesn't give its external name.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Proxy
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/adopt: Name=orders}
        spec:
          forProvider: {region: eu-west-1}
