# The role exists, with staging's scope. No accept gets past that.
input:
  scope: prod
  onNotFound: Fail
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
        annotations:
          aws-importer.fn.wellhub.cloud/accept: '*'
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app
          annotations:
            crossplane.io/external-name: app
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail"}'
          resourceVersion: '7'
        spec:
          forProvider:
            tags:
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: app
              crossplane-external-name: app
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: app
            arn: arn:aws:iam::111122223333:role/app
            tags:
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: app
              crossplane-scope: staging
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app
        spec:
          forProvider: {}
