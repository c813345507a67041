conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          annotations:
            crossplane.io/external-name: orders
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: table.dynamodb/table
meta:
  ttl: 60s
