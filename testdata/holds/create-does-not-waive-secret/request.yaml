# The provider has found the database although create names it, so its password matters after all.
input:
  scope: prod
  onNotFound: Fail
  allowOverrides: true
meta:
  capabilities:
  - CAPABILITY_CAPABILITIES
  - CAPABILITY_REQUIRED_RESOURCES
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
        annotations:
          aws-importer.fn.wellhub.cloud/create: '*'
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          resourceVersion: '7'
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: orders
            aws-importer.fn.wellhub.cloud/held: '{"by": "fail"}'
        spec:
          forProvider:
            region: eu-west-1
            masterPasswordSecretRef:
              namespace: a
              name: db
              key: p
            autoGeneratePassword: false
            tags:
              crossplane-kind: cluster.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: orders
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: cluster.rds/db
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: orders
            tags: {}
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          annotations:
            crossplane.io/external-name: orders
        spec:
          forProvider:
            region: eu-west-1
            masterPasswordSecretRef:
              namespace: a
              name: db
              key: p
            autoGeneratePassword: true
