# The desired annotation stays; the tag takes the observed name. crossplane-contrib/provider-upjet-aws#1346
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          name: orders
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: db-ABC}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: db-ABC}}
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          name: orders
          annotations: {crossplane.io/external-name: orders}
        spec:
          forProvider: {region: eu-west-1}
