# Only the annotation leads to AWS, and the account is still checked.
input: {scope: prod, allowOverrides: true}
meta:
  capabilities: [CAPABILITY_REQUIRED_RESOURCES]
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: role=app}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: app}
        spec:
          forProvider: {}
