# The user's nine new tags leave no room, so the scope keeps its old value for now.
input: {formerScope: old, scope: prod}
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
        spec:
          forProvider:
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: Z1
              crossplane-scope: old
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
        status:
          atProvider:
            arn: arn:aws:route53:::hostedzone/Z1
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: Z1
              crossplane-scope: old
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        spec:
          forProvider:
            tags:
              tag0: x
              tag1: x
              tag2: x
              tag3: x
              tag4: x
              tag5: x
              tag6: x
              tag7: x
              tag8: x
