conditions:
- message: '1 resource may not come back after a rebuild. "vpc": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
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
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-scope: prod
          initProvider:
            tags:
              t0: x
              t1: x
              t2: x
              t3: x
              t4: x
              t5: x
              t6: x
              t7: x
              t8: x
              t9: x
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
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/main:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: main
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/main:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: main
