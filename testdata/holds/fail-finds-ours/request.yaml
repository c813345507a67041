# The role exists, with our scope.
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
            tags: &tags1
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
            tags: *tags1
            path: /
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
