# function-patch-and-transform copies each observed name into the desired state. A rebuild would give the role that name again.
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
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-2f68beb9354b
          annotations:
            crossplane.io/external-name: shop-2f68beb9354b
            aws-importer.fn.wellhub.cloud/named: 'true'
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            tags: &tags1
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: shop-2f68beb9354b
              crossplane-external-name: shop-2f68beb9354b
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
        status:
          atProvider:
            id: shop-2f68beb9354b
            arn: arn:aws:iam::111122223333:role/shop-2f68beb9354b
            tags: *tags1
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-2f68beb9354b
        spec:
          forProvider: {}
