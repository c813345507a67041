# The new MR has no region yet. The old one won't be observed again, so the id is carried over now.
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
        apiVersion: ec2.aws.crossplane.io/v1beta1
        kind: VPC
        metadata:
          name: shop-x7k2p
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: vpc-0a1b2c3d
            crossplane.io/composition-resource-name: vpc
            crossplane.io/paused: 'true'
        spec:
          deletionPolicy: Orphan
          forProvider:
            region: eu-west-1
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {}
