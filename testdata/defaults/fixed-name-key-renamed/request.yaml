# The key of a role with a fixed name is renamed. Its former MR would delete the role.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    old:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app
          annotations:
            crossplane.io/external-name: app
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            tags: &tags1
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: app
              crossplane-external-name: app
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/old
        status:
          atProvider:
            id: app
            arn: arn:aws:iam::111122223333:role/app
            tags: *tags1
desired:
  resources:
    new:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app
        spec:
          forProvider: {}
