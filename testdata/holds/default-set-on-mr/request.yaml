# Somebody has set the field on the MR, and a false there could lose to the default.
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
    eks:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: shop-b2c4d
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            region: eu-west-1
            bootstrapSelfManagedAddons: false
            tags: &tags1
              crossplane-kind: cluster.eks.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: cluster.eks/eks
        status:
          atProvider:
            id: shop-b2c4d
            arn: arn:aws:eks:eu-west-1:111122223333:cluster/shop-b2c4d
            tags: *tags1
desired:
  resources:
    eks:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Cluster
        spec:
          forProvider:
            region: eu-west-1
