# A name with the parent's UID is generated too.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-9f4tz
        uid: 5f0e7a52-new
        generateName: shop-
        labels: {crossplane.io/composite: shop}
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - apiVersion: example.org/v1
          kind: XPlatform
          name: shop
          controller: true
          uid: 9d0a-parent
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata: {name: 9d0a-parent-orders}
        spec:
          forProvider: {region: eu-west-1}
