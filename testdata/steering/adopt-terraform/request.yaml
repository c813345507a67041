# Terraform gave one Name to a VPC, its subnet and its gateway. Only the VPC has the right shape.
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
          annotations: {aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc}
        spec:
          forProvider: {region: eu-west-1}
