resources:
- arn: arn:aws:route53:::hostedzone/Z1
  state: gone
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: Z1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: zone.route53/zone
- arn: arn:aws:route53:::hostedzone/Z2
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: Z2
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: zone.route53/zone
