# Neither permission has its function yet, so nothing shows that they are one resource.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: uid-1
  resources: {}
desired:
  resources:
    cart:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          name: shop-cart
        spec:
          forProvider:
            region: eu-west-1
    pay:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          name: shop-pay
        spec:
          forProvider:
            region: eu-west-1
    cart-invoke:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        spec:
          forProvider:
            region: eu-west-1
            statementId: AllowAPIGateway
            action: lambda:InvokeFunction
            principal: apigateway.amazonaws.com
    pay-invoke:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        spec:
          forProvider:
            region: eu-west-1
            statementId: AllowAPIGateway
            action: lambda:InvokeFunction
            principal: apigateway.amazonaws.com
