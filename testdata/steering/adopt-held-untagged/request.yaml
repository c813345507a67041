# Another XR has just adopted it, and that one's tags are not on AWS yet.
input: {scope: prod}
meta:
  capabilities: [CAPABILITY_REQUIRED_RESOURCES]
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
