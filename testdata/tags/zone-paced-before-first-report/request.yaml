# The provider hasn't reported, so the spec's nine tags may all be new. Only one more fits.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: Z1}
          generateName: shop-
          resourceVersion: '1'
        spec:
          forProvider:
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              tag0: x
              tag1: x
              tag2: x
              tag3: x
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        spec:
          forProvider:
            tags: {tag0: x, tag1: x, tag2: x, tag3: x}
