# The provider saved two live values at the start of a long hold, and AWS has changed since. A release would put the old ones back.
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
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          resourceVersion: '7'
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: db-B
            aws-importer.fn.wellhub.cloud/held: '{"by": "owner"}'
        spec:
          forProvider:
            region: eu-west-1
            instanceClass: db.t4g.micro
            backupRetentionPeriod: 1
            deletionProtection: false
            tags:
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: db-B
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
            id: db-B
            tags:
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: db-B
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
            instanceClass: db.t4g.micro
            backupRetentionPeriod: 35
            deletionProtection: true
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
