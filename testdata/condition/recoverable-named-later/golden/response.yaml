conditions:
- message: '2 resources may not come back after a rebuild. "role", "table": the Composition''s
    metadata.name is not the name that it has. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    make them agree.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-b2c4d
          name: deploy
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-b2c4d
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          annotations:
            crossplane.io/external-name: shop-h5w6p
          name: orders
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:role.iam/role: shop-b2c4d
              crossplane-external-name: shop-h5w6p
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: table.dynamodb/table
              crossplane-scope: prod
meta:
  ttl: 60s
