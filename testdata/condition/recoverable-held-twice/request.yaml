# AWS's crossplane-name is another live MR's, for which a rebuild would be refused.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-n3wxr
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-n3wxr
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: Z1}
        spec:
          forProvider:
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: Z1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: zone.route53/zone
        status:
          atProvider:
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-x7k2p-b2c4d
              crossplane-external-name: Z1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: zone.route53/zone
desired:
  resources:
    zone: {resource: {apiVersion: route53.aws.upbound.io/v1beta1, kind: Zone}}
