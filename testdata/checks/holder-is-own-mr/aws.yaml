resources:
- arn: arn:aws:route53:::hostedzone/Z1
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: shop-x7k2p-zone
    crossplane-external-name: Z1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:team-a/shop
    crossplane-resource: zone.route53/zone
