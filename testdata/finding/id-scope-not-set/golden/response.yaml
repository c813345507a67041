conditions:
- message: '1 resource may not come back after a rebuild. "table": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    table:
      ready: READY_FALSE
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: table.dynamodb/table
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "table": its match has the
    scope "prod", and this control plane has none. If this is that control plane,
    set scope: "prod" in the Input, or IMPORTER_SCOPE. If not, set a scope of its
    own, and add "prod" to otherScopes.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
