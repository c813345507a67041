conditions:
- message: '1 resource may not come back after a rebuild. "zone": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    zone:
      ready: READY_FALSE
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "zone": it matches "Z1", which
    the MR "shop-x7k2p-b2c4d" of the XR "shop-x7k2p" manages. To take it over, make
    that MR and its siblings keep their resources, and then delete its XR. To have
    a resource of its own, list that name in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
