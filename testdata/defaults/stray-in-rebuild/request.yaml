# A key was renamed, and the cluster lost before the tags followed.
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
    files:
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        spec:
          forProvider:
            region: eu-west-1
