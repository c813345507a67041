conditions:
- message: 'Holding 3 resources, which the provider may neither create nor change.
    "frozen", "rule", "sg": the provider has yet to report what AWS has. Wait; if
    it lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    frozen: '{"by":"owner","policies":["Observe","Create","LateInitialize"]}'
    rule: '{"by":"record"}'
    sg: '{"by":"owner"}'
desired:
  resources:
    frozen:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","policies":["Observe","Create","LateInitialize"]}'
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
          - LateInitialize
    rule:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: sgrule-1
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
          - LateInitialize
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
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
          managementPolicies:
          - Observe
          - LateInitialize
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
