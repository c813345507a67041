# Crossplane 1.x sets generateName on a nested XR with a fixed name too. A role that is named after it keeps its name.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: top-shop
        uid: uid-1
        generateName: top-
        labels: {crossplane.io/composite: top}
        annotations: {crossplane.io/composition-resource-name: shop}
        ownerReferences:
        - apiVersion: example.org/v1
          kind: XPlatform
          name: top
          uid: uid-0
          controller: true
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: top-shop-app
          annotations: {crossplane.io/external-name: top-shop-app}
          generateName: top-
        spec:
          forProvider: {}
        status: {atProvider: {id: top-shop-app}}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: top-shop-app}
        spec:
          forProvider: {}
