# A tenant's annotations neither start a hold nor keep a value.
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
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            region: eu-west-1
            vpcSecurityGroupIds:
            - sg-1
            - sg-2
            - sg-3
            tags: &tags1
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: db-ABC
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
        status:
          atProvider:
            id: db-ABC
            arn: arn:aws:rds:eu-west-1:111122223333:db:db-ABC
            tags: *tags1
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            aws-importer.fn.wellhub.cloud/kept: vpcSecurityGroupIds
        spec:
          forProvider:
            region: eu-west-1
            vpcSecurityGroupIdSelector:
              matchControllerRef: true
