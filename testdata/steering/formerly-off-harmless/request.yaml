# formerly is not allowed, but would decide nothing in a rebuild.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/formerly: 'xnetwork.example.org:other'}
  resources:
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        metadata:
          name: shop-attach1
          annotations: {crossplane.io/external-name: app-1}
          generateName: shop-
        spec:
          forProvider: {}
        status: {atProvider: {id: app-1}}
desired:
  resources:
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        spec:
          forProvider: {}
