# A paused MR that keeps its resource does nothing for now.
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
desired:
  resources:
    zone: {resource: {apiVersion: route53.aws.upbound.io/v1beta1, kind: Zone}}
