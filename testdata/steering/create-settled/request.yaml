# The selector is refused for a role, but create lets the provider find it by its name.
# Only the annotation itself keeps the condition false.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/create: role}
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: deploy
          annotations: {crossplane.io/external-name: deploy}
        spec:
          forProvider: {}
        status: {atProvider: {id: deploy}}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: deploy
          annotations: {aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc}
        spec:
          forProvider: {}
