# A kind whose id follows from its spec is looked up all the same if it has tags, and these are in sync.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    addon:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Addon
        metadata:
          name: shop-a3be09da6004
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: 'shop:vpc-cni'}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: addon.eks.aws.upbound.io
              crossplane-name: shop-a3be09da6004
              crossplane-external-name: shop:vpc-cni
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: addon.eks/addon
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:eks:eu-west-1:111122223333:addon/shop/vpc-cni/1ac2
            tags: *tags
desired:
  resources:
    addon:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Addon
        spec:
          forProvider: {region: eu-west-1}
