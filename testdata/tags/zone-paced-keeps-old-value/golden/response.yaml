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
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: old
              tag0: x
              tag1: x
              tag2: x
              tag3: x
              tag4: x
              tag5: x
              tag6: x
              tag7: x
              tag8: x
meta:
  ttl: 60s
