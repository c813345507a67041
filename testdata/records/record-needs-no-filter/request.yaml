# A valuePath is empty, but the record is on an observed carrier.
input:
  scope: prod
  tagFilters:
  - {key: Environment, strategy: value, value: production}
  - {key: TenantId, strategy: valuePath, valuePath: 'spec.tenants[0].id'}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new, annotations: {aws-importer.fn.wellhub.cloud/create: new}}
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-bbbbb
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-bbbbb
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
              crossplane-child:securitygrouprule.ec2/rule: sgrule-1
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider: {region: eu-west-1}
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider: {region: eu-west-1}
    new:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
