# The leaving MR is not the one that the annotation names, so it is a stray.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
  resources:
    spare:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-vpc1
          annotations: {crossplane.io/external-name: vpc-1}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
          deletionPolicy: Orphan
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
