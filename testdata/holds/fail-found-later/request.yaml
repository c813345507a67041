# A role that was missing has been found since, with none of its live values saved. The hold starts again.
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
          resourceVersion: '7'
          name: app
          annotations:
            crossplane.io/external-name: app
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail","awaits":"not-on-aws"}'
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
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: app
            tags:
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: app
              crossplane-external-name: app
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
            permissionsBoundary: arn:aws:iam::111122223333:policy/b
            maxSessionDuration: 7200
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
          providerConfigRef:
            name: prod
