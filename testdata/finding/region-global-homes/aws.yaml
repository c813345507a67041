resources:
- arn: arn:aws-cn:route53:::hostedzone/Z1
  region: cn-northwest-1
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: china
    crossplane-external-name: Z1
- arn: arn:aws-us-gov:route53:::hostedzone/Z2
  region: us-gov-west-1
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: gov
    crossplane-external-name: Z2
- arn: arn:aws:route53:::hostedzone/Z3
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: europe
    crossplane-external-name: Z3
- arn: arn:aws:globalaccelerator::111122223333:accelerator/abc
  region: us-west-2
  tags:
    crossplane-kind: accelerator.globalaccelerator.aws.upbound.io
    crossplane-name: edge
    crossplane-external-name: arn:aws:globalaccelerator::111122223333:accelerator/abc
