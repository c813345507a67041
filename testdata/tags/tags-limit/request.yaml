# 45 tags and the provider's three leave room for two, kept in the documented order.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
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
              t42: x
              t43: x
              t44: x
