# A route's id follows from its spec, so it needs no carrier and no scope.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        metadata:
          name: shop-939fc66c9a32
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: r-rtb-11080289494}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: r-rtb-11080289494}}
desired:
  resources:
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        spec:
          forProvider: {region: eu-west-1}
