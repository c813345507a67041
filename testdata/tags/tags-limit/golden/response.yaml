conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the tags that would
    find it are not in status.atProvider yet. Wait; if it lasts, the provider''s updates
    are failing or not allowed: see the Synced condition and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
          name: main
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-scope: prod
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
meta:
  ttl: 60s
