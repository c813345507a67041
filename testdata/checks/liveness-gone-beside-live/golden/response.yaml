conditions:
- message: '1 resource may not come back after a rebuild. "zone": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            crossplane.io/external-name: Z2
        spec:
          forProvider:
            tags:
              crossplane-external-name: Z2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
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
    zone.route53.aws.upbound.io/shop-old:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchName: shop-old
results:
- message: 'Imported 1 resource: "zone" as "Z2" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
