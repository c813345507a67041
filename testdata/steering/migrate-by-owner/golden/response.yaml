conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "rule", "sg": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    rule: '{"by":"record"}'
    sg: '{"by":"owner"}'
desired:
  resources:
    rule:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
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
        apiVersion: ec2.aws.m.upbound.io/v1beta1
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
              crossplane-namespace: team-a
              crossplane-owner: network.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    securitygrouprule.ec2.aws.m.upbound.io/team-a/crossplane.io/composite=shop:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroupRule
      matchLabels:
        labels:
          crossplane.io/composite: shop
      namespace: team-a
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    securitygrouprule.ec2.aws.m.upbound.io/team-a/crossplane.io/composite=shop:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroupRule
      matchLabels:
        labels:
          crossplane.io/composite: shop
      namespace: team-a
results:
- message: 'Imported 2 resources: "rule" as "sgrule-1" (by record), "sg" as "sg-1"
    (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
