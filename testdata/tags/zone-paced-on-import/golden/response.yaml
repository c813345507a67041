conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "zone": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    zone: '{"by":"owner"}'
desired:
  resources:
    zone:
      ready: READY_FALSE
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: Z1
        spec:
          forProvider:
            tags:
              crossplane-child:routetableassociation.ec2/a00: rtbassoc-0
              crossplane-child:routetableassociation.ec2/a01: rtbassoc-1
              crossplane-child:routetableassociation.ec2/a02: rtbassoc-2
              crossplane-child:routetableassociation.ec2/a03: rtbassoc-3
              crossplane-child:routetableassociation.ec2/a04: rtbassoc-4
              crossplane-child:routetableassociation.ec2/a05: rtbassoc-5
              crossplane-child:routetableassociation.ec2/a06: rtbassoc-6
              crossplane-child:routetableassociation.ec2/a07: rtbassoc-7
              crossplane-child:routetableassociation.ec2/a08: rtbassoc-8
              crossplane-child:routetableassociation.ec2/a09: rtbassoc-9
              crossplane-child:routetableassociation.ec2/a10: rtbassoc-10
              crossplane-child:routetableassociation.ec2/a11: rtbassoc-11
              crossplane-external-name: Z1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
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
    zone.route53.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchLabels:
        labels:
          crossplane.io/composite: shop
    zone.route53.aws.upbound.io/shop-b2c4d:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchName: shop-b2c4d
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    zone.route53.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchLabels:
        labels:
          crossplane.io/composite: shop
    zone.route53.aws.upbound.io/shop-b2c4d:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchName: shop-b2c4d
results:
- message: 'Imported 1 resource: "zone" as "Z1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
