# Only the annotation brings this role back.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: role=app}
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-role1
          annotations: {crossplane.io/external-name: app}
          generateName: shop-
        spec:
          forProvider: {}
        status: {atProvider: {id: app}}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        spec:
          forProvider: {}
