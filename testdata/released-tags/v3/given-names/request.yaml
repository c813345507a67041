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
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          labels:
            wantName: shop-2f68beb9354b
        spec:
          forProvider: {}
    prefixed:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          labels:
            wantName: app-role-95ed0eae8647
          generateName: App_role.
        spec:
          forProvider: {}
    long:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          labels:
            wantName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-f13f89a53381
          generateName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-bbbbbbbbbbbbbbbbbbbb
        spec:
          forProvider: {}
