# Two permissions with one statement id refer to different functions, and neither reference is resolved yet.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          name: orders
        spec:
          forProvider:
            region: eu-west-1
    a:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        spec:
          forProvider:
            region: eu-west-1
            statementId: AllowEvents
            functionNameRef:
              name: cart
    b:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        spec:
          forProvider:
            region: eu-west-1
            statementId: AllowEvents
            functionNameRef:
              name: pay
