- account: "111122223333"
  filters:
    crossplane-kind:
    - zone.route53.aws.m.upbound.io
    - zone.route53.aws.upbound.io
    crossplane-name:
    - china
  region: cn-northwest-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - zone.route53.aws.m.upbound.io
    - zone.route53.aws.upbound.io
    crossplane-name:
    - europe
  region: us-east-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - zone.route53.aws.m.upbound.io
    - zone.route53.aws.upbound.io
    crossplane-name:
    - gov
  region: us-gov-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - accelerator.globalaccelerator.aws.m.upbound.io
    - accelerator.globalaccelerator.aws.upbound.io
    crossplane-name:
    - edge
  region: us-west-2
  result: 1 found
