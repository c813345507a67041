# It has no record, and may not create, so a rebuild never gets it back.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: app-1}
          generateName: shop-
        spec:
          forProvider: {}
desired:
  resources:
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        spec:
          managementPolicies: [Observe, Update]
          forProvider: {}
