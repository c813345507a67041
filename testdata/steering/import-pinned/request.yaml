# The Composition's own external name wins, also when its lookup is refused.
input: {scope: prod, allowOverrides: true, onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: vpc=vpc-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations: {crossplane.io/external-name: vpc-0a1b2c3d}
        spec:
          forProvider: {region: eu-west-1}
