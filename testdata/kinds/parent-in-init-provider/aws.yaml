resources:
- arn: arn:aws:ecs:eu-west-1:111122223333:service/prod/shop-7bdc25d1694e
  tags:
    crossplane-kind: service.ecs.aws.upbound.io
    crossplane-name: shop-7bdc25d1694e
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: service.ecs/web
    crossplane-external-name: shop-7bdc25d1694e
