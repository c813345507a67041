# With a mistyped scope, the provider would write that scope to the pinned VPC.
input:
  scope: prdo
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
        annotations:
          aws-importer.fn.wellhub.cloud/create: '*'
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1b2c3d4e5f6a7b8
        spec:
          forProvider:
            region: eu-west-1
