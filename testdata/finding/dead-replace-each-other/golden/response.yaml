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
          name: shop
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/zone
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "zone": several resources
    match: arn:aws:route53:::hostedzone/Z1, arn:aws:route53:::hostedzone/Z2. List
    the wrong ones in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore, or
    remove their crossplane tags.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
