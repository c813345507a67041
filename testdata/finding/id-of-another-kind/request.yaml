# Another scope's ECS cluster and an untyped queue have the table's id. Neither is a match, nor a fence.
input: {otherScopes: [staging], scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
