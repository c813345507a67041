# The name is corrected, but the status that agrees with the Composition is still that of the wrong database.
input:
  scope: prod
  allowOverrides: true
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
        annotations:
          aws-importer.fn.wellhub.cloud/import: db=db-RIGHT
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          resourceVersion: '7'
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: db-RIGHT
            aws-importer.fn.wellhub.cloud/held: '{"by":"import","staleID":"db-WRONG"}'
        spec:
          forProvider:
            region: eu-west-1
            instanceClass: db.t4g.micro
            tags:
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: db-WRONG
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: db-WRONG
            tags:
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: db-WRONG
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
            instanceClass: db.t4g.micro
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        spec:
          forProvider:
            region: eu-west-1
            instanceClass: db.t4g.micro
