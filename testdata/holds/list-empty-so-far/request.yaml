# The Composition fills the list from siblings that have yet to report. A release would write the empty list.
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
            vpcSecurityGroupIds: []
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
            vpcSecurityGroupIds:
            - sg-1
            - sg-2
    sg1:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          resourceVersion: '7'
          generateName: shop-
          name: shop-b2c4b
          annotations:
            crossplane.io/external-name: sg-1
            aws-importer.fn.wellhub.cloud/held: '{"by": "owner"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-b2c4b
              crossplane-external-name: sg-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg1
          managementPolicies:
          - Observe
          - LateInitialize
        status:
          conditions: []
    sg2:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          resourceVersion: '7'
          generateName: shop-
          name: shop-b2c4c
          annotations:
            crossplane.io/external-name: sg-2
            aws-importer.fn.wellhub.cloud/held: '{"by": "owner"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-b2c4c
              crossplane-external-name: sg-2
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg2
          managementPolicies:
          - Observe
          - LateInitialize
        status:
          conditions: []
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
            vpcSecurityGroupIds: []
    sg1:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            region: eu-west-1
    sg2:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            region: eu-west-1
