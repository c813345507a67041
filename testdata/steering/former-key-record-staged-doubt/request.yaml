# A doubt about the new record is not lost by trying the former key.
input:
  scope: prod
  regions: [eu-west-1]
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
desired:
  resources:
    app:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/former-key: role}
        spec:
          forProvider: {}
