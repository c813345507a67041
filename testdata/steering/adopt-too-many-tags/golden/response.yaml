conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/adopt: t0=v, t1=v, t2=v, t3=v, t4=v, t5=v,
              t6=v, t7=v, t8=v, t9=v, t10=v, t11=v, t12=v, t13=v, t14=v, t15=v, t16=v,
              t17=v, t18=v, t19=v, t20=v, t21=v, t22=v, t23=v, t24=v, t25=v, t26=v,
              t27=v, t28=v, t29=v, t30=v, t31=v, t32=v, t33=v, t34=v, t35=v, t36=v,
              t37=v, t38=v, t39=v, t40=v, t41=v, t42=v, t43=v, t44=v, t45=v, t46=v,
              t47=v, t48=v, t49=v, t50=v
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "vpc": the annotation aws-importer.fn.wellhub.cloud/adopt
    is malformed: with the Input''s tagFilters it has more than the 50 tags that AWS
    takes. Write it as in "Name=prod-vpc, Team=blue".'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
