- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - web
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 0 found
