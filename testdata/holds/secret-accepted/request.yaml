# The first read is made with the generator off, so the new password is a change that reaches AWS.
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
        annotations:
          aws-importer.fn.wellhub.cloud/accept: db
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
            tags:
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: db-ABC
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
          managementPolicies: []
        status:
          conditions:
          - type: Synced
            status: 'False'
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
            passwordSecretRef:
              namespace: team-a
              name: db
              key: password
            autoGeneratePassword: true
