# It is another namespace's.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        namespace: team-b
        annotations: {aws-importer.fn.wellhub.cloud/import: vpc=vpc-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
