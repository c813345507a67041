resources:
- arn: arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shop/0a1
  tags:
    crossplane-kind: lb.elbv2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shop/0a1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: lb.elbv2/old
