conditions:
- message: '1 resource may not come back after a rebuild. "a": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    a:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            functionName: pay
            region: eu-west-1
            statementId: AllowEvents
          managementPolicies:
          - Observe
    table:
      ready: READY_FALSE
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: orders
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:permission.lambda/a: AllowEvents
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: table.dynamodb/table
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "a": it matches "AllowEvents",
    which the MR "pay-r4n7k" of the XR "pay-x7k2p" manages. To take it over, make
    that MR and its siblings keep their resources, and then delete its XR. To have
    a resource of its own, list that name in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
