# With a scope, a carrier that the composition names is looked up for its records.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-87e4a1e48b99
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-87e4a1e48b99
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
              crossplane-child:securitygrouprule.ec2/rule: sgrule-1
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1
            tags: *tags
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          name: shop-2ebd3d243364
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sgrule-1}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: sgrule-1}}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider: {region: eu-west-1}
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider: {region: eu-west-1}
