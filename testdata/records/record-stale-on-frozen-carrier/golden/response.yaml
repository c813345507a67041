conditions:
- message: '3 resources may not come back after a rebuild. "frozen", "rule", "sg":
    no external name yet. Wait; if it lasts, see the MR''s Synced condition, and that
    its managementPolicies allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    frozen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/frozen
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - Create
          - LateInitialize
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          annotations:
            crossplane.io/external-name: sgrule-1
        spec:
          forProvider:
            region: eu-west-1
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
    securitygroup.ec2.aws.upbound.io/shop-44b55b3a3007:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: shop-44b55b3a3007
    securitygroup.ec2.aws.upbound.io/shop-f55f1b301c2f:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: shop-f55f1b301c2f
    securitygrouprule.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupRule
      matchLabels:
        labels:
          crossplane.io/composite: shop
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
    securitygroup.ec2.aws.upbound.io/shop-44b55b3a3007:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: shop-44b55b3a3007
    securitygroup.ec2.aws.upbound.io/shop-f55f1b301c2f:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: shop-f55f1b301c2f
    securitygrouprule.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupRule
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 3 resources: "frozen" as "sg-2" (by owner), "rule" as "sgrule-1"
    (by record), "sg" as "sg-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
