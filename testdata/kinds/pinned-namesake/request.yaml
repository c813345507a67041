# Another tenant has a stage of this name, and ours selects an API that is yet to be created. The MR is held, not refused.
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
        namespace: team-b
desired:
  resources:
    api:
      resource:
        apiVersion: apigatewayv2.aws.m.upbound.io/v1beta1
        kind: API
        spec:
          forProvider:
            region: eu-west-1
    stage:
      resource:
        apiVersion: apigatewayv2.aws.m.upbound.io/v1beta1
        kind: Stage
        metadata:
          name: shop-stage
          annotations:
            crossplane.io/external-name: live
        spec:
          forProvider:
            region: eu-west-1
            apiIdSelector:
              matchControllerRef: true
