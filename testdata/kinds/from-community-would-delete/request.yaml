# The community provider's MR would delete the file system when Crossplane drops it.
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
    data:
      resource:
        apiVersion: efs.aws.crossplane.io/v1alpha1
        kind: FileSystem
        metadata:
          name: shop-x7k2p
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: fs-0a1b2c3d
        spec:
          forProvider:
            region: eu-west-1
desired:
  resources:
    data:
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        spec:
          forProvider:
            region: eu-west-1
