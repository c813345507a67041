# A global kind needs no region.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          name: shop-f6267feae5cb
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: Z1}
        spec:
          forProvider:
            tags: &tags
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-f6267feae5cb
              crossplane-external-name: Z1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:route53:::hostedzone/Z1
            tags: *tags
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        spec:
          forProvider: {}
