# On a carrier that is not desired yet, too, the new record wins.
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
