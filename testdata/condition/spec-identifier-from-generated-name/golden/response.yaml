conditions:
- message: '1 resource may not come back after a rebuild. "db": its forProvider name
    or identifier is made from the XR''s UID or generated name. Make it from a field
    that stays the same.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        spec:
          forProvider:
            identifier: shop-n3wxr-db
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
