# Spaces, line breaks and a trailing comma are fine, and every pair must match.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/adopt: " Name = prod vpc ,\r\nTeam=blue,\n"}
        spec:
          forProvider: {region: eu-west-1}
