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
    zone: '{"by":"name"}'
desired:
  resources:
    zone:
      ready: READY_FALSE
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: Z1
          name: shop-x7k2p-zone
        spec:
          forProvider:
            tags:
              crossplane-external-name: Z1
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    zone.route53.aws.upbound.io/crossplane.io/claim-name=shop,crossplane.io/claim-namespace=team-a:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchLabels:
        labels:
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
    zone.route53.aws.upbound.io/shop-x7k2p-zone:
      apiVersion: route53.aws.upbound.io/v1beta1
      kind: Zone
      matchName: shop-x7k2p-zone
results:
- message: 'Imported 1 resource: "zone" as "Z1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
