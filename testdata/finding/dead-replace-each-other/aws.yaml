resources:
- arn: arn:aws:route53:::hostedzone/Z1
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: shop
    crossplane-external-name: Z1
    crossplane-replaces: Z2
- arn: arn:aws:route53:::hostedzone/Z2
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: shop
    crossplane-external-name: Z2
    crossplane-replaces: Z1
