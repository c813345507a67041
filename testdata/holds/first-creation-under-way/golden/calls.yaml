- account: "111122223333"
  filters:
    crossplane-kind:
    - vpc.ec2.aws.m.upbound.io
    - vpc.ec2.aws.upbound.io
    crossplane-name:
    - shop-b2c4d
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 0 found
