# The provider is creating the VPC and has yet to save its id. It is looked up again, and not held.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-create-pending: '2026-01-01T00:00:00Z'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
