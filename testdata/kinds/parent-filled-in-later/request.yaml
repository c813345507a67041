# The Composition has yet to fill in the service's cluster. The XR's own match in a named cluster still counts.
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
desired:
  resources:
    web:
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: Service
        spec:
          forProvider:
            region: eu-west-1
