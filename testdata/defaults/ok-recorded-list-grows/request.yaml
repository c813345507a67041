# In a restored XR, the record of a removed rule remains. The provider has created a rule since, so a further one is new.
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
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: sg-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags1
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: sg-0a1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-child:securitygrouprule.ec2/port-80: sgrule-111
              crossplane-child:securitygrouprule.ec2/port-443: sgrule-222
        status:
          atProvider:
            id: sg-0a1
            arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0a1
            tags: *tags1
    port-443:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          generateName: shop-
          name: shop-r2c4d
          annotations:
            crossplane.io/external-name: sgrule-222
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            region: eu-west-1
            fromPort: 443
        status:
          atProvider:
            id: sgrule-222
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            region: eu-west-1
    port-443:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider:
            region: eu-west-1
            fromPort: 443
    port-8443:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider:
            region: eu-west-1
            fromPort: 8443
