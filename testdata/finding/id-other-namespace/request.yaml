# With no provider tags, another namespace's table is still fenced.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1, namespace: team-a}
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.m.upbound.io/v1beta1
        kind: Table
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
