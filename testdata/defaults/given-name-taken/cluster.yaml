- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata:
    ownerReferences:
    - apiVersion: example.org/v1
      kind: XShop
      name: former
      uid: old
      controller: true
    name: shop-2f68beb9354b
  spec:
    forProvider: {}
