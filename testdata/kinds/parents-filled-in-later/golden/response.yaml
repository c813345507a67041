conditions:
- message: 'Holding 4 resources, which the provider may neither create nor change.
    "cart", "cart-invoke", "pay", "pay-invoke": the provider has yet to report what
    AWS has. Wait; if it lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    cart: '{"by":"name"}'
    cart-invoke: '{"by":"record"}'
    pay: '{"by":"name"}'
    pay-invoke: '{"by":"record"}'
desired:
  resources:
    cart:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: shop-cart
          name: shop-cart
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
          managementPolicies:
          - Observe
          - LateInitialize
    cart-invoke:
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
            principal: apigateway.amazonaws.com
            region: eu-west-1
            statementId: AllowAPIGateway
          managementPolicies:
          - Observe
          - LateInitialize
    pay:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: shop-pay
          name: shop-pay
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-pay
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: function.lambda/pay
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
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
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    permission.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: Permission
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 4 resources: "cart" as "shop-cart" (by name), "cart-invoke" as
    "AllowAPIGateway" (by record), "pay" as "shop-pay" (by name), "pay-invoke" as
    "AllowAPIGateway" (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
