conditions:
- message: '1 resource may not come back after a rebuild. "zone": the tags that would
    find it are not in status.atProvider yet. Wait; if it lasts, the provider''s updates
    are failing or not allowed: see the Synced condition and managementPolicies.'
  reason: TagsNotSynced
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
            crossplane.io/external-name: Z1
        spec:
          forProvider:
            tags:
              crossplane-external-name: Z1
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
meta:
  ttl: 60s
