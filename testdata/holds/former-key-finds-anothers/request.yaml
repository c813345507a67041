# A role that came from a former key turns out to have another scope's tags.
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
  resources:
    role2:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          resourceVersion: '7'
          name: app
          annotations:
            crossplane.io/external-name: app
            aws-importer.fn.wellhub.cloud/held: '{"by": "former-key"}'
        spec:
          forProvider:
            tags:
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: app
              crossplane-external-name: app
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role2
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: app
            tags:
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: app
              crossplane-scope: staging
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
desired:
  resources:
    role2:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: role
        spec:
          forProvider: {}
