# The annotation shows that a later stage is to come. Nothing has checked its id, which a rebuild may refuse.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: "role=app, vpc=vpc-1"}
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
