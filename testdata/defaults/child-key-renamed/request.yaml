# The nested XR's key data has become db. Crossplane would delete the old XR with its file system, and compose an empty one.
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
        apiVersion: example.org/v1
        kind: XData
        spec:
          size: 1
          resourceRefs:
          - apiVersion: efs.aws.upbound.io/v1beta1
            kind: FileSystem
            name: shop-b2c4d
        metadata:
          name: shop-c2c4d
desired:
  resources:
    db:
      resource:
        apiVersion: example.org/v1
        kind: XData
        spec:
          size: 1
