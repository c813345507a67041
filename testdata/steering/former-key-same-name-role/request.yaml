# The provider finds the role again by its name.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}}}
  resources:
    old:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: web, annotations: {crossplane.io/external-name: web}}
        spec: {deletionPolicy: Orphan, forProvider: {}}
desired:
  resources:
    new:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: web, annotations: {aws-importer.fn.wellhub.cloud/former-key: old}}
        spec: {deletionPolicy: Orphan, forProvider: {}}
