conditions:
- message: '1 resource may not come back after a rebuild. "new": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
        kind: Rule
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: old
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: web
        spec:
          forProvider:
            eventBusNameRef:
              name: orders
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: rule.cloudwatchevents/new
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "new": it matches "web", which would be deleted with the MR of the former key "old". Make that MR keep its resource.
    To keep the resource, run: kubectl patch rule.cloudwatchevents.aws.upbound.io web --type merge -p '{"spec":{"managementPolicies":["Observe","Create","Update","LateInitialize"]}}'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
