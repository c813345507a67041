conditions:
- message: '1 resource may not come back after a rebuild. "sg": no external name yet.
    Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:securitygrouprule.ec2/rule: sgrule-1
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-replaces: sg-0
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    securitygroup.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchLabels:
        labels:
          crossplane.io/composite: shop
    securitygroup.ec2.aws.upbound.io/shop-old:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: shop-old
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    securitygroup.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchLabels:
        labels:
          crossplane.io/composite: shop
    securitygroup.ec2.aws.upbound.io/shop-old:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: shop-old
results:
- message: 'Imported 1 resource: "sg" as "sg-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
