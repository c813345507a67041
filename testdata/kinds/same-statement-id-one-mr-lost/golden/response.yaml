conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "pay-invoke": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    pay-invoke: '{"by":"record"}'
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
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: AllowAPIGateway
        spec:
          forProvider:
            action: lambda:InvokeFunction
            functionName: shop-pay
            principal: apigateway.amazonaws.com
            region: eu-west-1
            statementId: AllowAPIGateway
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    permission.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: Permission
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    permission.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: Permission
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 1 resource: "pay-invoke" as "AllowAPIGateway" (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
