conditions:
- message: '2 resources may not come back after a rebuild. "ips", "vpc": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    ips:
      resource:
        apiVersion: wafv2.aws.upbound.io/v1beta1
        kind: IPSet
        metadata:
          annotations:
            crossplane.io/external-name: id-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: id-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: ipset.wafv2/ips
              crossplane-scope: prod
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:ipset.wafv2/ips: id-1
              crossplane-external-name: vpc-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    ipset.wafv2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: wafv2.aws.upbound.io/v1beta1
      kind: IPSet
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpc.ec2.aws.upbound.io/shop-j7k8l:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-j7k8l
  resources:
    ipset.wafv2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: wafv2.aws.upbound.io/v1beta1
      kind: IPSet
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpc.ec2.aws.upbound.io/shop-j7k8l:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-j7k8l
results:
- message: 'Imported 2 resources: "ips" as "id-1" (by record), "vpc" as "vpc-1" (by
    owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
