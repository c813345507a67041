resources:
- arn: arn:aws:route53:::hostedzone/Z0DELETED
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: shop-example-org
    crossplane-external-name: Z0DELETED
- arn: arn:aws:route53:::hostedzone/Z0LIVE
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: shop-example-org
    crossplane-external-name: Z0LIVE
    crossplane-replaces: Z0DELETED
