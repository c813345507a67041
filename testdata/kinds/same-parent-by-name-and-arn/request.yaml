# One permission names its function, and the other gives that same function by its ARN. They are one resource.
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
            functionName: cart
    b:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        spec:
          forProvider:
            region: eu-west-1
            statementId: AllowEvents
            functionName: arn:aws:lambda:eu-west-1:111122223333:function:cart
