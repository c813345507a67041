# The XR store has become shop. Its bucket is named by the Composition, and leads to the former owner, which has a file system too.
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
desired:
  resources:
    b:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: assets
          annotations:
            crossplane.io/external-name: assets
        spec:
          forProvider:
            region: eu-west-1
    fs:
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        spec:
          forProvider:
            region: eu-west-1
