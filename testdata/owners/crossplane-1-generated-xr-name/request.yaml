# A role that is named after a nested XR's generated name needs a record.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: top-m9n2p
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
          name: top-m9n2p-app
          annotations: {crossplane.io/external-name: top-m9n2p-app}
          generateName: top-
        spec:
          forProvider: {}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: top-m9n2p-app}
        spec:
          forProvider: {}
