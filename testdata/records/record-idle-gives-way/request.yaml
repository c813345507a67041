# With room for one record, that of a desired resource displaces one that isn't.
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
              crossplane-child:securitygrouprule.ec2/gone: sgrule-0
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          name: shop-r4n7k
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sgrule-1}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            region: eu-west-1
            tags:
              t00: x
              t01: x
              t02: x
              t03: x
              t04: x
              t05: x
              t06: x
              t07: x
              t08: x
              t09: x
              t10: x
              t11: x
              t12: x
              t13: x
              t14: x
              t15: x
              t16: x
              t17: x
              t18: x
              t19: x
              t20: x
              t21: x
              t22: x
              t23: x
              t24: x
              t25: x
              t26: x
              t27: x
              t28: x
              t29: x
              t30: x
              t31: x
              t32: x
              t33: x
              t34: x
              t35: x
              t36: x
              t37: x
              t38: x
              t39: x
              t40: x
              t41: x
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider: {region: eu-west-1}
