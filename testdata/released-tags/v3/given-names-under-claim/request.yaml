input:
  scope: prod-eu
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop-x7k2p
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-x7k2p
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          labels:
            wantName: shop-c3d0ea778209
        spec:
          forProvider: {}
    volatile:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          labels:
            wantName: shop-47ec79e61bbc
          generateName: shop-x7k2p-
        spec:
          forProvider: {}
