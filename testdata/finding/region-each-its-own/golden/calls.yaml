- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - web
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - zone.route53.aws.m.upbound.io
    - zone.route53.aws.upbound.io
    crossplane-name:
    - shop
  region: us-east-1
  result: 1 found
