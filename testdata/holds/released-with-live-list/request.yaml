# The spec agrees with AWS. The selector returns with the live list, so it resolves to no shorter one.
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
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: db-ABC
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            instanceClass: db.t4g.micro
            tags: &tags1
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: db-ABC
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: db-ABC
            arn: arn:aws:rds:eu-west-1:111122223333:db:db-ABC
            tags: *tags1
            instanceClass: db.t4g.micro
            vpcSecurityGroupIds:
            - sg-1
            - sg-2
            - sg-3
          conditions:
          - type: Synced
            status: 'True'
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
            vpcSecurityGroupIdSelector:
              matchControllerRef: true
