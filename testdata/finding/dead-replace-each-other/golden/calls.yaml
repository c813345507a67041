- account: "111122223333"
  filters:
    crossplane-kind:
    - zone.route53.aws.m.upbound.io
    - zone.route53.aws.upbound.io
    crossplane-name:
    - shop
  region: us-east-1
  result: 2 found
