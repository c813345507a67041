resources:
- arn: arn:aws:apigateway:eu-west-1::/apis/aaaa1111/stages/live
  account: '111122223333'
  tags:
    crossplane-kind: stage.apigatewayv2.aws.m.upbound.io
    crossplane-name: shop-stage
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: stage.apigatewayv2/stage
    crossplane-external-name: live
    crossplane-namespace: team-a
