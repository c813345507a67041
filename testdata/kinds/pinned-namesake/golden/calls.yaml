- account: "111122223333"
  filters:
    crossplane-kind:
    - stage.apigatewayv2.aws.m.upbound.io
    - stage.apigatewayv2.aws.upbound.io
    crossplane-name:
    - shop-stage
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:team-b/shop
  region: eu-west-1
  result: 0 found
