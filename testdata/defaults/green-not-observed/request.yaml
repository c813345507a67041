# A route needs no name, but the next stage may be waiting for it.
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
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: r-1
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            region: eu-west-1
desired:
  resources:
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        spec:
          forProvider:
            region: eu-west-1
