# With no provider tags, a cluster with no scope is still fenced off a scoped table.
input: {onUnscoped: Fail}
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
