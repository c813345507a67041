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
          name: shop
        spec:
          forProvider:
            name: shop.example.org
            tags:
              app: x
              cost-center: x
              crossplane-owner: xapp.example.org:shop
              crossplane-scope: prod
              env: x
              owner: x
              team: x
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    zone.route53.aws.upbound.io/shop:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchName: shop
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    zone.route53.aws.upbound.io/shop:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchName: shop
