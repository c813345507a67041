# The key has the XR's UID, so a rebuild has another key.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        uid: 5f0e7a52
        annotations: {aws-importer.fn.wellhub.cloud/import: role-5f0e7a52=app}
  resources:
    role-5f0e7a52:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-role1
          annotations: {crossplane.io/external-name: app}
          generateName: shop-
        spec:
          forProvider: {}
desired:
  resources:
    role-5f0e7a52:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        spec:
          forProvider: {}
