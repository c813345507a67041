conditions:
- message: '1 resource may not come back after a rebuild. "b": the function has refused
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
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: AllowEvents
        spec:
          forProvider:
            functionName: cart
            region: eu-west-1
            statementId: AllowEvents
          managementPolicies:
          - Observe
          - LateInitialize
    b:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            functionName: arn:aws:lambda:eu-west-1:111122223333:function:cart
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
              crossplane-child:permission.lambda/b: AllowEvents
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: table.dynamodb/table
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "b": it matches "AllowEvents",
    and so does its sibling "a". If each should have a resource of its own, correct
    the tag or annotation that leads the wrong one there. If not, take one of the
    two out of the Composition, or let it only observe.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
