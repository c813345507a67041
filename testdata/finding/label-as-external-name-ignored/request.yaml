# The other match is ignored, as the refusal advises, and one more is another namespace's.
input: {scope: prod, onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: uid-1
        namespace: team-a
        annotations: {aws-importer.fn.wellhub.cloud/ignore: vpc-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          annotations: {crossplane.io/external-name: vpc-9}
        spec:
          forProvider: {region: eu-west-1}
