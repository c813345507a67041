# Another XR's former key is no match.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
desired:
  resources:
    network:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/former-key: vpc}
        spec:
          forProvider: {region: eu-west-1}
