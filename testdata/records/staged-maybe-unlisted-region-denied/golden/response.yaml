conditions:
- message: '1 resource may not come back after a rebuild. "ipset": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    ipset:
      resource:
        apiVersion: wafv2.aws.upbound.io/v1beta1
        kind: IPSet
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: ipset.wafv2/ipset
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
