# A Secret that comes back with another value can't be detected.
input:
  scope: prod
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
            aws-importer.fn.wellhub.cloud/kept: vpcSecurityGroupIds
        spec:
          forProvider:
            region: eu-west-1
            instanceClass: db.t4g.micro
            vpcSecurityGroupIdSelector: &tags2
              matchControllerRef: true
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
            instanceClass: db.t4g.micro
            vpcSecurityGroupIds:
            - sg-1
            - sg-2
            - sg-3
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
            vpcSecurityGroupIdSelector: *tags2
            passwordSecretRef:
              namespace: team-a
              name: db
              key: password
            autoGeneratePassword: true
