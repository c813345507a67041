# The provider created twice, and nothing says which is its own.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-b2c4d
          annotations:
            crossplane.io/external-create-pending: '2026-01-01T00:00:00Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:05Z'
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
