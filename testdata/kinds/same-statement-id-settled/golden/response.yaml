conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    cart:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          annotations:
            crossplane.io/external-name: shop-cart
          name: shop-cart
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:permission.lambda/cart-invoke: AllowAPIGateway
              crossplane-child:permission.lambda/pay-invoke: AllowAPIGateway
              crossplane-external-name: shop-cart
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: function.lambda/cart
              crossplane-scope: prod
    cart-invoke:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            crossplane.io/external-name: AllowAPIGateway
          resourceVersion: "7"
        spec:
          forProvider:
            action: lambda:InvokeFunction
            functionName: shop-cart
            principal: apigateway.amazonaws.com
            region: eu-west-1
            statementId: AllowAPIGateway
    pay:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          annotations:
            crossplane.io/external-name: shop-pay
          name: shop-pay
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-pay
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: function.lambda/pay
              crossplane-scope: prod
    pay-invoke:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            crossplane.io/external-name: AllowAPIGateway
          resourceVersion: "7"
        spec:
          forProvider:
            action: lambda:InvokeFunction
            functionName: shop-pay
            principal: apigateway.amazonaws.com
            region: eu-west-1
            statementId: AllowAPIGateway
meta:
  ttl: 60s
